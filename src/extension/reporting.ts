import { CancellationError, window } from 'vscode';
import { messageOf } from './message-of';

/** Does what the user asked for, and shows why if that fails. */
export async function reporting(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    // A cancellation that has crossed from the workbench keeps only its name.
    if ((error as Error).name !== new CancellationError().name) void window.showErrorMessage(messageOf(error));
  }
}
