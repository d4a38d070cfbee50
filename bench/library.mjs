import { createRequire } from 'node:module';

/** The built library, as users get it. */
export default createRequire(import.meta.url)('../dist/index.js');
