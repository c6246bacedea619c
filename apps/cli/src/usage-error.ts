/** The user's mistake. Its message is printed alone, and the exit code is 2. */
export class UsageError extends Error {}
