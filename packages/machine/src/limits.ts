const MB = 1 << 20;

/** Twice what Linux gives, because our frames also hold a header and temporaries. */
export const STACK_BYTES = 16 * MB;

/** About where gcc's smallest frames overflow Linux's stack. */
export const MAX_FRAMES = 250_000;

/** A queue of every cell of the largest maze takes 16 MB while it doubles. */
export const HEAP_BYTES = 64 * MB;

/** The largest maze, printed with its marks, takes 5 MB. */
export const OUTPUT_BYTES = 8 * MB;

/** Files in one run, and streams that are open at once. */
export const MAX_FILES = 256;
