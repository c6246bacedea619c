/** About how many steps take as long as each of these: see `Memory.spend`. */
export const Work = {
  /** A library function reads or writes through a pointer. */
  access: 12,
  /** A block is allocated, and later freed. */
  allocation: 40,
  /** A stream is read or written, besides the bytes. */
  transfer: 24,
  /** One conversion of `printf` or `scanf`. */
  conversion: 48,
  /** A function such as `sinl` sums a series. */
  series: 400,
} as const;

/** For a library function that reads so many bytes, and checks that they are initialised. */
export const scanningWork = (bytes: number): number => Work.access + (bytes >> 4);

export const comparingWork = (bytes: number): number => bytes >> 2;
