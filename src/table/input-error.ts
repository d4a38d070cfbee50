/** Input or settings that cannot be used. The message is written for the user and is shown without a stack. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}
