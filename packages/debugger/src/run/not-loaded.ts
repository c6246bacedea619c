/** The message of a call that needs C++ or the terminal, when their code could not be fetched. */
export const NOT_LOADED = "A part of mazestep could not be loaded";

/** Each browser words a failed `import()` differently, so the page is told in our own words. */
export function notLoaded(cause: unknown): never {
  throw new Error(NOT_LOADED, { cause });
}
