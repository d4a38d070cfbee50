/** What the user is told when a worker dies. */
export function crashError(cause?: Error): Error {
  const isOutOfMemory = (cause as NodeJS.ErrnoException | undefined)?.code === 'ERR_WORKER_OUT_OF_MEMORY';
  const message = isOutOfMemory
    ? 'The estimation ran out of memory. Try fewer columns or rows.'
    : `The estimation stopped unexpectedly${cause ? `: ${cause.message}` : '.'}`;
  return new Error(message, { cause });
}
