import { rangeOf, sizeOf } from "@mazestep/recorder";
import type { ByteRange, Datum, Frame, FunctionCode, Reader, Sequence } from "@mazestep/recorder";
import { levelsOf, Rows } from "../shapes/rows";
import { declaredType } from "../shapes/scope";
import {
  activationsOf,
  datumIn,
  isParameter,
  mayHoldLiteral,
  variablesOf,
} from "../shapes/variables";
import type { Activation, Variable } from "../shapes/variables";
import { elementType } from "../shapes/ways";

/** Elements that lie side by side. */
export interface Span extends ByteRange {
  readonly variable: Variable;
  readonly frame: Frame | null;
  readonly elements: Sequence;
  /** Of its first element. */
  readonly row: number;
  readonly col: number;
  /** Set if it holds several whole rows of this length. */
  readonly width?: number;
}

/** Of rows that lie apart, only so many are followed. */
const MAX_ROWS = 128;
const MAX_CHUNKS = 16;

/** Which variable owns each piece of memory, among the sequences and grids that exist now. */
export class Census {
  /** How many rows have been looked at in all, which is what a census costs. */
  work = 0;
  private spans: Span[] = [];
  /** The pointers and containers that lead to the spans. A write to one may move its elements. */
  private headers: ByteRange[] = [];
  private readonly counts = new Map<string, number>();
  private readonly owners: Map<FunctionCode | null, Variable[]>;

  constructor(
    private readonly reader: Reader,
    private readonly resized: (
      variable: Variable,
      frame: Frame | null,
      row: number,
      by: number,
    ) => void,
  ) {
    const all = [...variablesOf(reader.program)];
    this.owners = new Map(
      all.map(([code, variables]) => [
        code,
        variables.filter((each) => mayOwn(each) && !isShelf(each, variables)),
      ]),
    );
  }

  hasOwners(code: FunctionCode): boolean {
    return (this.owners.get(code)?.length ?? 0) > 0;
  }

  isHeader({ address, size }: ByteRange): boolean {
    return this.headers.some(
      (each) => address < each.address + each.size && each.address < address + size,
    );
  }

  spanAt(address: number): Span | undefined {
    return this.spans.find((each) => address >= each.address && address < each.address + each.size);
  }

  /** Of several names for one block, an array wins, then the one that had it, then the outermost. */
  take(calls: readonly Activation[] = activationsOf(this.reader)): void {
    const had = new Set(this.spans.map(({ variable }) => variable));
    const named = [undefined, ...[...calls].reverse()].flatMap((call) =>
      (this.owners.get(call?.frame.code ?? null) ?? []).map((variable) => ({ variable, call })),
    );
    const claimOf = ({ variable }: (typeof named)[number]): number =>
      variable.type.kind !== "pointer" && variable.way.hops.length === 0
        ? 2
        : Number(had.has(variable));
    [this.spans, this.headers] = [[], []];
    for (const { variable, call } of named.sort((a, b) => claimOf(b) - claimOf(a)))
      this.add(variable, call);
  }

  private add(variable: Variable, call?: Activation): void {
    const { reader } = this;
    const frame = call?.frame ?? null;
    this.work++;
    if (variable.way.hops.length > 0)
      this.headers.push({
        address: this.rootAddress(variable, frame),
        size: sizeOf(variable.root.type),
      });
    const datum = datumIn(reader, variable, call);
    if (datum && datum.type.kind !== "array") {
      this.headers.push(rangeOf(datum));
      // Until its declaration has run, a local holds what an earlier call left there.
      const isLocal = variable.root.storage === "local" && variable.way.hops.length === 0;
      const isOwn = frame && isLocal && !isParameter(variable);
      if (isOwn && reader.lastWrite(rangeOf(datum)) < frame.entered) return;
    }
    const rows = Rows.of(reader, datum);
    if (!rows || (mayHoldLiteral(variable) && !(datum && leadsToLiteral(reader, datum)))) return;
    const { outer } = rows;
    const start = outer.count > 0 ? outer.at(0).address : null;
    const isOneRecord = datum?.type.kind === "pointer" && outer.count === 1;
    if (isOneRecord || (start !== null && this.spanAt(start))) return;

    const count = (row: number, { role, count }: Sequence): void => {
      if (role === "array") return;
      const key = `${frame?.entered} ${variable.name} ${row}`;
      const by = count - (this.counts.get(key) ?? 0);
      this.counts.set(key, count);
      if (by !== 0) this.resized(variable, frame, row, by);
    };
    if (rows.isGrid) count(-1, outer);
    const first = rows.row(0);
    if (rows.isGrid && outer.type.kind === "array" && first && start !== null) {
      const [size, width] = [outer.count * sizeOf(outer.type), first.count];
      this.spans.push({
        variable,
        frame,
        elements: first,
        row: 0,
        col: 0,
        width,
        address: start,
        size,
      });
      return;
    }
    if (rows.isGrid && start !== null)
      this.headers.push({ address: start, size: outer.count * sizeOf(outer.type) });
    for (let row = 0; row < Math.min(rows.count, MAX_ROWS); row++, this.work++) {
      const elements = rows.row(row);
      if (!elements) continue;
      count(row, elements);
      for (const [col, range] of piecesOf(elements))
        this.spans.push({ variable, frame, elements, row, col, ...range });
    }
  }

  private rootAddress({ root }: Variable, frame: Frame | null): number {
    if (root.storage === "static") return this.reader.global(root).address;
    return frame ? this.reader.addressOf(frame, root) : 0;
  }
}

/** A pointer or a reference that is passed in only leads to what its caller owns, or to a literal. */
function mayOwn(variable: Variable): boolean {
  const { root, type } = variable;
  const isReference = root.type.kind === "pointer" && root.type.implicit === "reference";
  const isPassed = isParameter(variable) && declaredType(root).kind === "pointer";
  return levelsOf(type) > 0 && !isReference && (!isPassed || mayHoldLiteral(variable));
}

const leadsToLiteral = (reader: Reader, pointer: Datum): boolean =>
  reader.block(reader.pointer(pointer).block)?.variable?.name === null;

/** An array of a few structs with arrays in them, as three pegs are, leaves its memory to those. */
function isShelf({ name, root }: Variable, all: readonly Variable[]): boolean {
  return all.some((each) => {
    const element =
      each.root === root && each.name.startsWith(`${name}[`) && elementType(each.type);
    return element && mayOwn(each) && !(element.kind === "integer" && element.name === "char");
  });
}

/** Each run of elements that lie side by side, with the index of its first. */
function piecesOf({ type, count, chunk, at }: Sequence): [col: number, range: ByteRange][] {
  const stride = sizeOf(type);
  if (chunk === null)
    return count > 0 ? [[0, { address: at(0).address, size: count * stride }]] : [];
  const pieces: [number, { address: number; size: number }][] = [];
  for (let col = 0; col < Math.min(count, MAX_CHUNKS * chunk); col++) {
    const [{ address }, last] = [at(col), pieces.at(-1)?.[1]];
    if (last && last.address + last.size === address) last.size += stride;
    else pieces.push([col, { address, size: stride }]);
  }
  return pieces;
}
