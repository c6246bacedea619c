export const DEFAULT_MAX_STEPS = 200_000_000;

/** However often a run is told to keep going. Step numbers are 32 bits wide. */
export const MAX_STEPS = 2_000_000_000;
