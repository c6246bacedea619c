/** A name that every system saves, and that is not hidden by a dot at its start. */
export const safeFileName = (name: string): string => name.replace(/^\.+|[\\/:*?"<>|]+/g, "_");
