/** A failure that the user can put right: it is shown without a stack trace. */
export class UserError extends Error {}

/** The `code` of a Node error, such as EADDRINUSE. */
export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Runs a command, and turns a UserError into a message and exit code 1. */
export async function runCommand(command: () => Promise<void> | void): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
