// A bundle of its own (dist/dom.js), so that only a figure pays for loading it.
export { DOMParser } from 'linkedom';
