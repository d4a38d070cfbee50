import { analyse } from 'chardet';
import { InputError } from '../input-error';
import type { ByteSource } from '../types';

/** Small enough that a chunk's fields die young, which is what keeps garbage collection cheap. */
const CHUNK_BYTES = 2 ** 16;
const SAMPLE_BYTES = 2 ** 14;

/** Files that people mistake for a CSV, by their first bytes. */
const SIGNATURES: readonly (readonly [string, string])[] = [
  ['PK\x03\x04', 'an Excel workbook or another zip archive'],
  ['\xd0\xcf\x11\xe0', 'an Excel workbook'],
  ['$FL2', 'an SPSS data file'],
  ['$FL3', 'an SPSS data file'],
  ['<stata_dta>', 'a Stata data file'],
  ['\x1f\x8b', 'a compressed file'],
  ['%PDF', 'a PDF document'],
];

export interface TextChunk {
  readonly text: string;
  /** The share of the file that has been read; 1 for the last chunk. */
  readonly fraction: number;
}

/** The file's text with "\n" for every line end. Each call starts again from the top. */
export type TextFile = () => Iterable<TextChunk>;

export function openText(source: ByteSource): TextFile {
  const start = String.fromCharCode(...source.read(0, Math.min(source.size, 16)));
  const signature = SIGNATURES.find(([bytes]) => start.startsWith(bytes));
  if (signature) throw notText(signature[1]);
  const matches = analyse(source.read(0, Math.min(source.size, SAMPLE_BYTES)));
  // UTF-8 is listed only if the bytes fit it, but with under four accents it may not be ranked first.
  const encoding = (matches.find(({ name }) => name === 'UTF-8') ?? matches[0])?.name ?? 'unknown';

  return function* () {
    const decoder = decoderFor(encoding);
    let held = '';
    for (let offset = 0; offset < source.size; offset += CHUNK_BYTES) {
      const end = Math.min(source.size, offset + CHUNK_BYTES);
      let text = held + decoder.decode(source.read(offset, end - offset), { stream: true });
      if (text.includes('\0')) throw notText('a binary file (it holds a NUL character)');
      // A line end may straddle two chunks.
      held = end < source.size ? (/\r\r?$/.exec(text.slice(-2))?.[0] ?? '') : '';
      text = text.slice(0, text.length - held.length);
      yield { text: text.includes('\r') ? text.replace(/\r\r\n|\r\n?/g, '\n') : text, fraction: end / source.size };
    }
  };
}

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw notText(`a binary file, or text in an encoding that cannot be read (${encoding})`);
  }
}

function notText(what: string): InputError {
  return new InputError(`This is ${what}, not a text table. Save the data as CSV (UTF-8) and use that file.`);
}
