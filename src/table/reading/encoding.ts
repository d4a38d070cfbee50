import { detect } from 'chardet';
import type { ByteSource } from '../types';
import { decoderFor } from './text';

const CHUNK_BYTES = 2 ** 16;
const HEAD_BYTES = 2 ** 10;
const SAMPLE_BYTES = 2 ** 12;
const MOST_PHRASES = 1000;
/** chardet is sure of UTF-8 only from four characters on, so it is shown the sample as often. */
const REPEATS = 4;

/** The file's encoding, as chardet judges it from the start of the file and from its accents, wherever they are. */
export function detectEncoding(source: ByteSource): string {
  // Each phrase once, or the commonest answer would outweigh the language.
  const phrases = new Map<string, Uint8Array>();
  let [seen, size] = [0, 0];
  for (const phrase of accentedPhrases(source)) {
    const key = String.fromCharCode(...phrase);
    if (!phrases.has(key)) size += phrase.length;
    phrases.set(key, phrase);
    if (++seen === MOST_PHRASES || size >= SAMPLE_BYTES) break;
  }
  if (seen === 0) return 'utf-8';
  const [head] = chunksOf(source, HEAD_BYTES);
  const sample = [head, ...phrases.values()].flatMap((piece) => [...piece, 0x20]);
  return decoderFor(detect(Uint8Array.from(Array<number[]>(REPEATS).fill(sample).flat())) ?? 'unknown').encoding;
}

/** Each run of letters and blanks that holds a byte outside ASCII. */
function* accentedPhrases(source: ByteSource): Generator<Uint8Array> {
  for (const chunk of chunksOf(source, CHUNK_BYTES)) {
    const isLetter = (at: number): boolean => chunk[at] >= 0x40 || chunk[at] === 0x20;
    for (let end = 0, start; (start = end = nextHighByte(chunk, end)) < chunk.length;) {
      while (isLetter(start - 1)) start--;
      while (isLetter(end)) end++;
      yield chunk.subarray(start, end);
    }
  }
}

/** Each ends on a plain byte, so that no character is cut in two. */
function* chunksOf(source: ByteSource, length: number): Generator<Uint8Array> {
  for (let offset = 0; offset < source.size;) {
    const read = source.read(offset, Math.min(length, source.size - offset));
    const end = offset + length < source.size ? read.findLastIndex((byte) => byte < 0x80) + 1 : 0;
    yield end ? read.subarray(0, end) : read;
    offset += end || length;
  }
}

function nextHighByte(bytes: Uint8Array, from: number): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = from;
  while (at + 4 <= bytes.length && (words.getInt32(at, true) & 0x80808080) === 0) at += 4;
  while (at < bytes.length && bytes[at] < 0x80) at++;
  return at;
}
