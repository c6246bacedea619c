/** Each list is in order of how sure we are. */
export const WALL_SYMBOLS = [..."#█■▓▇⬛%Xx*@Ww+1"];
export const OPEN_SYMBOLS = [..." .·□⬜0Oo_-"];

/** Letters count in either case. */
export const ENTRY_LETTERS = [..."SAPM☆"];
export const EXIT_LETTERS = [..."EGFBT★"];
export const END_LETTERS = [...ENTRY_LETTERS, ...EXIT_LETTERS];

export function isTerrain(symbol: string): boolean {
  return WALL_SYMBOLS.includes(symbol) || OPEN_SYMBOLS.includes(symbol);
}

export function isVisibleFloor(symbol: string): boolean {
  return symbol !== " " && OPEN_SYMBOLS.includes(symbol);
}

export function isEndLetter(symbol: string): boolean {
  return END_LETTERS.includes(symbol.toUpperCase());
}

export function isEntryLetter(symbol: string): boolean {
  return ENTRY_LETTERS.includes(symbol.toUpperCase());
}

export function isExitLetter(symbol: string): boolean {
  return EXIT_LETTERS.includes(symbol.toUpperCase());
}
