/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const GOLDEN_RATIO = 0x9e3779b9;

/** SplitMix32. It uses only exact arithmetic, so a seed means the same on every platform. */
export function createRandom(seed: number): Random {
  let state = mix(seed);
  return (bound) => {
    state = (state + GOLDEN_RATIO) | 0;
    return Math.floor((mix(state) / 2 ** 32) * bound);
  };
}

function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return (value ^ (value >>> 15)) >>> 0;
}
