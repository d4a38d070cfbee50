import { createHash } from 'node:crypto';
import type { ByteSource } from '../table/types';
import { withBytes } from './data-source';
import type { DataSource } from './engine-types';

const CHUNK_BYTES = 2 ** 22;

/** SHA-256 in hexadecimal. It yields between chunks, so that a large file does not hold up its thread. */
export async function hashBytes(bytes: ByteSource): Promise<string> {
  const hash = createHash('sha256');
  for (let offset = 0; offset < bytes.size; offset += CHUNK_BYTES) {
    if (offset) await new Promise(setImmediate);
    hash.update(bytes.read(offset, CHUNK_BYTES));
  }
  return hash.digest('hex');
}

export function fingerprintOf(source: DataSource): Promise<string> {
  return withBytes(source, hashBytes);
}
