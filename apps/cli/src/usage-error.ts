import { getSystemErrorMap } from "node:util";

/** The user's mistake. Its message is printed alone, and the exit code is 2. */
export class UsageError extends Error {}

/** What to tell the user of their mistake, or of the system's refusal. Null for a fault of ours. */
export function complaintOf(error: unknown): string | null {
  if (error instanceof UsageError) return error.message;
  if (!(error instanceof Error) || !("syscall" in error)) return null;
  const { errno = 0, path, dest = path } = error as NodeJS.ErrnoException & { dest?: string };
  const [, reason] = getSystemErrorMap().get(errno) ?? [];
  return dest && reason ? `${dest}: ${reason}.` : error.message;
}
