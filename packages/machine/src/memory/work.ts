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

/** In about the time of one step, 2 to these powers of bytes are copied or filled, scanned, or compared. */
export const BYTES_PER_WORK_BITS = 5;
export const SCANNED_BITS = 4;
export const COMPARED_BITS = 2;

/** For a library function that reads so many bytes, and checks that they are initialised. */
export const scanningWork = (bytes: number): number => Work.access + (bytes >> SCANNED_BITS);

export const comparingWork = (bytes: number): number => bytes >> COMPARED_BITS;
