import { InputError } from '../input-error';
import type { ByteSource } from '../types';
import { quote } from '../wording';

/** Small enough that a chunk's fields die young, which is what keeps garbage collection cheap. */
const CHUNK_BYTES = 2 ** 16;
/** The first chunks are smaller, since guessing the layout reads the top of the file several times. */
const FIRST_CHUNK_BYTES = 2 ** 13;

export interface TextChunk {
  readonly text: string;
  /** The share of the file that has been read; 1 for the last chunk. */
  readonly fraction: number;
}

/** The file's text with "\n" for every line end. Each call starts again from the top. */
export type TextFile = () => Iterable<TextChunk>;

export function inMemory(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}

export function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new InputError(
      `Text in the encoding ${quote(encoding)} cannot be read. Set another, such as utf-8 or windows-1252, or save the file as UTF-8.`,
    );
  }
}

/** Characters that are enough to get past a title and a header. */
export const TOP_LENGTH = 2 ** 15;

export function topOf(file: TextFile): string {
  let top = '';
  for (const { text } of file()) if ((top += text).length > TOP_LENGTH) break;
  return top;
}

export function openText(source: ByteSource, encoding: string): TextFile {
  return function* () {
    const decoder = decoderFor(encoding);
    let held = '';
    for (let offset = 0, end; offset < source.size; offset = end) {
      end = Math.min(source.size, offset + Math.min(offset || FIRST_CHUNK_BYTES, CHUNK_BYTES));
      let text = held + decoder.decode(source.read(offset, end - offset), { stream: true });
      if (text.includes('\0')) {
        throw new InputError(
          `This is a binary file, not a table: read as ${encoding}, it holds a NUL character. If it is text, set its encoding.`,
        );
      }
      // A line end may straddle two chunks.
      held = end < source.size ? (/\r\r?$/.exec(text.slice(-2))?.[0] ?? '') : '';
      text = text.slice(0, text.length - held.length);
      yield { text: text.includes('\r') ? text.replace(/\r\r\n|\r\n?/g, '\n') : text, fraction: end / source.size };
    }
  };
}
