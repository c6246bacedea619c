import { resolve, summarise, type CType, type Datum, type Reader } from "@mazestep/recorder";

/** The first row or column in view of each array that the user has scrolled, by `Scroll.key`. */
export type Scrolled = Readonly<Record<string, number>>;

/** Which parts of an array are in view. The rows of a grid share one, so they scroll together. */
export interface Scroll {
  readonly key: string;
  readonly first: number;
  readonly count: number;
  readonly total: number;
}

/** Elements that stand side by side on one line. */
export interface Strip extends Scroll {
  readonly cells: readonly { readonly text: string; readonly isChanged: boolean }[];
}

/** The memory behind a strip. It is read once it is known which of it has changed. */
export interface StripWindow {
  readonly data: readonly Datum[];
  read(changed: ReadonlySet<Datum>): Strip;
}

/** As many as the widest pane has room for. */
const STRIP_CELLS = 32;

/** A struct with more members than this does not fit on a line. */
const MAX_INLINE_MEMBERS = 4;

export function scrollOf(
  scrolled: Scrolled,
  axis: string,
  { address }: Datum,
  total: number,
  count: number,
): Scroll {
  const key = `${axis} ${address}`;
  return { key, first: Math.max(0, Math.min(scrolled[key] ?? 0, total - count)), count, total };
}

const isText = (type: CType): boolean =>
  type.kind === "struct" && type.record.elements?.role === "text";

/** Whether a few characters say all of it. */
function isPlain(type: CType): boolean {
  if (type.kind !== "struct" || isText(type)) return type.kind !== "array";
  const { members, isOpaque, elements } = type.record;
  if (isOpaque) return !elements;
  return (
    (members ?? []).length <= MAX_INLINE_MEMBERS && !members?.some((each) => !isPlain(each.type))
  );
}

/** Whether it needs a line for each of its parts: a grid, a large struct, or an array of those. */
export function isSpread(reader: Reader, given: Datum): boolean {
  const { datum, elements } = resolve(reader, given);
  return elements ? !isPlain(elements.type) || isText(elements.type) : !isPlain(datum.type);
}

/** Null unless it is an array of plain values. Text that a summary gives whole stays text. */
export function windowOn(
  reader: Reader,
  datum: Datum,
  whole: Datum | undefined,
  scrolled: Scrolled = {},
): StripWindow | null {
  const { elements } = resolve(reader, datum);
  if (!elements?.count || !isPlain(elements.type)) return null;
  const isCharacters = elements.type.kind === "integer" && elements.type.name === "char";
  if (isCharacters && /^"[^\\].*"$/.test(summarise(reader, datum))) return null;
  const isRow =
    whole !== undefined && (whole.type.kind === "pointer" || !!resolve(reader, whole).elements);
  const scroll = scrollOf(scrolled, "columns", isRow ? whole : datum, elements.count, 1);
  const count = Math.min(STRIP_CELLS, scroll.total - scroll.first);
  const data = Array.from({ length: count }, (_, i) => elements.at(scroll.first + i));
  function cellOf(each: Datum, changed: ReadonlySet<Datum>): Strip["cells"][number] {
    const text = summarise(reader, each).replace(/^'(.)'$/, "$1");
    return { text, isChanged: changed.has(each) && reader.isInitialised(each) };
  }
  return {
    data,
    read: (changed) => ({ ...scroll, count, cells: data.map((each) => cellOf(each, changed)) }),
  };
}
