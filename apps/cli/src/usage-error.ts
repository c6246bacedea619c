import { getSystemErrorMap } from "node:util";

/** The user's mistake. Its message is printed alone, and the exit code is 2. */
export class UsageError extends Error {}

/**
 * What to tell the user of their mistake, or of the system's refusal. Null for a fault of ours.
 * `subject` names what was refused, where that has no path.
 */
export function complaintOf(error: unknown, subject?: string): string | null {
  if (error instanceof UsageError) return error.message;
  if (!(error instanceof Error) || !("syscall" in error)) return null;
  const {
    errno = 0,
    path = subject,
    dest = path,
  } = error as NodeJS.ErrnoException & { dest?: string };
  const [, reason] = getSystemErrorMap().get(errno) ?? [];
  return dest && reason ? `${dest}: ${reason}.` : error.message;
}
