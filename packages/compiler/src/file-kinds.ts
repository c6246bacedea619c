// The one list of the endings that say what a file is.
const C = ["c"];
const CPP = ["cpp", "cc", "cxx", "c++"];
const HEADERS = ["h", "hpp", "hh", "hxx"];

const endingIn =
  (endings: readonly string[]) =>
  (name: string): boolean =>
    endings.includes(/\.([^.]*)$/.exec(name)?.[1].toLowerCase() ?? "");

export const isCUnit = endingIn(C);
/** A file that is compiled by itself. */
export const isUnit = endingIn([...C, ...CPP]);
export const isHeader = endingIn(HEADERS);
/** A unit or a header. Any other file is data. */
export const isSource = endingIn([...C, ...CPP, ...HEADERS]);
