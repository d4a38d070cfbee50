import { version } from '../../package.json';

export const PRODUCT = 'Mixed Graph';
export const VERSION: string = version;

/** Names this program in the files that it writes. */
export const GENERATOR = `${PRODUCT} ${VERSION}`;
