import { remembered, type Reader } from "@mazestep/recorder";
import { levelsOf, Rows } from "../shapes/rows";
import { share } from "../shapes/share";
import { datumOf, type Activation, type Variable } from "../shapes/variables";
import { elementType, integerIn } from "../shapes/ways";
import { callsWith } from "../study/calls";
import type { Access, Study, Use } from "../study/facts";
import { StudiedGrid } from "../study/grids";
import { chainForms, matrixForm, rowForms, type Form } from "./forms";
import { starForms } from "./star";

/** A variable that can be read as a graph. */
export interface Graph {
  readonly variable: Variable;
  readonly form: Form;
  readonly isMatrix: boolean;
  /** The vertices are `first` to `end - 1`. */
  readonly first: number;
  readonly end: number;
  /** Its edges once it is built, which the layout goes by. */
  readonly pairs: readonly (readonly [from: number, to: number])[];
  /** The arrays that the walk changes, with an element for each vertex. */
  readonly companions: readonly Variable[];
  /** An array in which a recursion lists the vertices of its way, from this index on. */
  readonly route: { readonly variable: Variable; readonly first: number } | null;
  /** Whether the run goes along its edges. If not, it is a graph only when the user says so. */
  readonly isWalked: boolean;
}

/** A drawing of more vertices than this says nothing. */
export const MAX_VERTICES = 48;
const MAX_COMPANIONS = 2;

/** Things that happen within so many steps of each other belong together. */
const NEAR = 8;

/** The share of the evidence that must agree. */
const MOST = 0.7;

/** A weight that is this large stands for no edge, whatever the others are. */
const HUGE = 9999;

const isMostly = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  items.length > 0 && share(items, test) >= MOST;

const range = (first: number, end: number): number[] =>
  Array.from({ length: Math.max(0, end - first) }, (_, i) => first + i);

const greatest = (numbers: readonly number[]): number =>
  numbers.reduce((a, b) => Math.max(a, b), -1);

const graphIn = remembered((use: Use, study: Study) => new GraphFinder(study, use).graph());

export function graphOf(study: Study, variable: Variable): Graph | null {
  const use = study.uses.get(variable);
  return use ? graphIn(use, study) : null;
}

/** Tries each way of reading one variable as a graph, against what the run did with it. */
class GraphFinder {
  private readonly grid: StudiedGrid | null;
  /** The reads after it was built. The row of each is a vertex. */
  private readonly walk: readonly Access[];
  private readonly companions: readonly Use[];

  constructor(
    private readonly study: Study,
    private readonly use: Use,
  ) {
    this.grid = StudiedGrid.of(study, use.variable);
    const accesses =
      this.grid?.accesses ?? use.accesses.map((each) => ({ ...each, row: each.col }));
    const reads = accesses.filter(({ isWrite, isPrinting }) => !isWrite && !isPrinting);
    // Lists are freed, and their heads cleared, after the walk. So it is the longest calm stretch.
    const changes = [...accesses.filter(({ isWrite }) => isWrite), ...use.resizes]
      .map(({ step }) => step)
      .sort((a, b) => a - b);
    const stretches: Access[][] = [];
    let passed = 0;
    for (const read of reads) {
      while (changes[passed] <= read.step) passed++;
      if (changes[passed - 1] !== read.step) (stretches[passed] ??= []).push(read);
    }
    this.walk = stretches.reduce((best, each) => (each.length > best.length ? each : best), []);

    const [begins, ends] = [this.walk.at(0)?.step ?? 0, this.walk.at(-1)?.step ?? 0];
    this.companions = [...study.uses.values()].filter(
      ({ variable, accesses, resizes }) =>
        variable !== use.variable &&
        levelsOf(variable.type) === 1 &&
        !StudiedGrid.of(study, variable) &&
        !resizes.some(({ step }) => step > begins && step < ends) &&
        accesses.some(({ isWrite, step }) => isWrite && step > begins && step <= ends),
    );
  }

  graph(): Graph | null {
    const { study, use, grid, walk } = this;
    const step = walk.at(0)?.step ?? use.accesses.at(-1)?.step;
    if (step === undefined) return null;
    const fixed = [...study.uses.values()]
      .filter(({ accesses }) => accesses.some((each) => !each.isWrite && each.step >= step))
      .filter((each) => each !== use && !this.companions.includes(each))
      .map(({ variable }) => variable);
    return study.recording.read(step, (reader) => {
      const calls = callsWith(study, reader, [use.variable, ...fixed]);
      const forms = grid
        ? this.rowForms(reader, calls, grid)
        : [...chainForms(use.variable), ...starForms(reader, calls, use.variable, fixed)];
      const lists = forms.flatMap((form) => this.asLists(reader, calls, form) ?? []);
      const matrix = grid && this.asMatrix(reader, calls, grid);
      const all = matrix ? [matrix, ...lists] : lists;
      return all.find(({ isWalked }) => isWalked) ?? all.at(0) ?? null;
    });
  }

  private rowForms(reader: Reader, calls: readonly Activation[], grid: StudiedGrid): Form[] {
    const row = elementType(grid.variable.type);
    if (grid.width) return [];
    if (row?.kind === "struct") return rowForms(grid, null);
    const lengths = new Map<number, number>();
    for (const { row, col } of this.walk)
      lengths.set(row, Math.max(lengths.get(row) ?? 0, col + 1));
    const degrees = [...this.study.uses.keys()].find((variable) => {
      const counts =
        levelsOf(variable.type) === 1 && Rows.of(reader, datumOf(reader, variable, calls));
      return (
        counts &&
        isMostly([...lengths], ([at, length]) => integerIn(reader, counts.at(0, at)) === length)
      );
    });
    return degrees ? rowForms(grid, degrees) : [];
  }

  private asMatrix(reader: Reader, calls: readonly Activation[], grid: StudiedGrid): Graph | null {
    const cells = grid.cellsIn(reader, calls);
    if (!cells || !["integer", "float"].includes(grid.cellType.kind)) return null;
    const seen = this.walk.length > 0 ? this.walk : grid.accesses;
    const indexes = seen.flatMap(({ row, col }) => [row, col]);
    const valueAt = (row: number, col: number): number => {
      const datum = cells.at(row, col);
      return datum && reader.isInitialised(datum) ? reader.number(datum) : 0;
    };
    // A search may end before it has met every vertex, so a small matrix is taken whole.
    const isSmall = cells.rows <= MAX_VERTICES && cells.rows === cells.lengthOf(0);
    const corner = valueAt(cells.rows - 1, cells.rows - 2);
    const isInUse = (at: number): boolean =>
      range(0, at).some((other) => ![0, corner].includes(valueAt(at, other)));
    const used = isSmall ? range(0, cells.rows).filter(isInUse) : [];
    const end = greatest([...indexes, ...used]) + 1;
    if (end < 2 || end > cells.rows || end > cells.lengthOf(0)) return null;
    const first = indexes.includes(0) ? 0 : 1;
    const vertices = range(first, Math.min(end, first + MAX_VERTICES));
    const diagonal = vertices.map((each) => valueAt(each, each));
    const others = vertices.flatMap((row) =>
      vertices.flatMap((col) => (row === col ? [] : valueAt(row, col))),
    );
    const absent = absentAmong(
      others,
      diagonal,
      grid.cellType.kind === "integer" && grid.cellType.name === "char",
    );
    const weights = new Set(others.filter((each) => !absent.includes(each)));
    const hasLoops = diagonal.some((each) => absent.includes(each));
    const form = matrixForm(grid, end, absent, weights.size > 1, hasLoops);
    const pairs = pairsOf(form(reader, calls), vertices).filter(([, to]) => to >= first);

    const isUniform = diagonal.every((each) => each === diagonal[0]);
    const hasEmptyDiagonal = isUniform || isMostly(diagonal, (each) => absent.includes(each));
    const edgeReads = this.walk.filter(
      ({ row, col }) => row !== col && !absent.includes(valueAt(row, col)),
    );
    const companions = this.companionsWithin(end).filter((use) => {
      const touches = new Set(use.accesses.map(({ step, col }) => `${step} ${col}`));
      const isNear = ({ step, col }: Access): boolean =>
        range(step - 2, step + 3).some((each) => touches.has(`${each} ${col}`));
      return 2 * edgeReads.filter(isNear).length >= edgeReads.length;
    });
    const isSymmetric = vertices.every((row) =>
      vertices.every((col) => valueAt(row, col) === valueAt(col, row)),
    );
    const isSearched =
      isSymmetric && isMostly(this.walk, ({ call }) => call.isInRecursion) && !this.marksCells();
    // One pass from the first row to the last, which adds up every entry, follows no edge.
    const isOnePass = this.walk.every(
      ({ row, call }, i) => !call.isInRecursion && row >= (this.walk[i - 1]?.row ?? 0),
    );
    const isSummed = ({ accesses }: Use): boolean =>
      accesses.filter(({ isWrite }) => isWrite).length >= edgeReads.length;
    const isSum = isOnePass && (pairs.length >= others.length || companions.every(isSummed));
    const isWalked =
      !isSum && hasEmptyDiagonal && edgeReads.length > 1 && (companions.length > 0 || isSearched);
    return this.result(form, true, first, end, pairs, isWalked, companions);
  }

  private asLists(reader: Reader, calls: readonly Activation[], form: Form): Graph | null {
    const arcs = form(reader, calls);
    const heads = Rows.of(reader, datumOf(reader, this.use.variable, calls), 1)?.outer.count ?? 0;
    const pairs = pairsOf(arcs, range(0, Math.min(heads, 4 * MAX_VERTICES)));
    if (pairs.length === 0 || pairs.some(([, to]) => to < 0 || to >= heads)) return null;
    const visits = new Map<number, Access>();
    for (const read of this.walk) if (!visits.has(read.row)) visits.set(read.row, read);
    const isExact = this.use.variable.type.kind !== "array" && heads <= MAX_VERTICES;
    const met = [...pairs.flat(), ...visits.keys()];
    const looked = this.companions.flatMap(({ accesses }) =>
      accesses.flatMap(({ isWrite, col }) => (isWrite || col >= heads ? [] : col)),
    );
    const first = met.includes(0) ? 0 : 1;
    const end = Math.max(greatest([...met, ...looked]) + 1, isExact && first === 0 ? heads : 0);

    const followed = pairs.flatMap(([from, to]) => {
      const visit = visits.get(from);
      return visit ? { to, step: visit.step } : [];
    });
    const companions = this.companionsWithin(end).filter(({ accesses }) => {
      const lastUse = new Map(accesses.map(({ col, step }) => [col, step]));
      return isMostly(followed, ({ to, step }) => (lastUse.get(to) ?? 0) > step);
    });
    const isReached = ({ row, step }: Access): boolean =>
      followed.some((each) => each.to === row && each.step < step);
    const later = [...visits.values()].slice(1);
    const isSearched = isMostly(later, (each) => each.call.isInRecursion && isReached(each));
    // Rows of one length that hold few different values are a grid, even if each could be a vertex.
    const isVaried = new Set(pairs.map(String)).size >= MOST * pairs.length;
    const isWalked = isVaried && visits.size > 1 && (companions.length > 0 || isSearched);
    return this.result(form, false, first, end, pairs, isWalked, companions);
  }

  /** Whether the recursion marks the cells of another grid, as a search through cells does. */
  private marksCells(): boolean {
    return [...this.study.uses.values()].some(
      ({ variable, accesses }) =>
        StudiedGrid.of(this.study, variable) &&
        accesses.some(({ isWrite, call }) => isWrite && call.isInRecursion),
    );
  }

  private companionsWithin(end: number): Use[] {
    return this.companions.filter(({ accesses }) =>
      accesses.every(({ isWrite, col }) => isWrite || col < end),
    );
  }

  private result(
    form: Form,
    isMatrix: boolean,
    first: number,
    end: number,
    pairs: Graph["pairs"],
    isWalked: boolean,
    found: readonly Use[],
  ): Graph {
    const visits = new Set(this.walk.map(({ step, row }) => `${step} ${row}`));
    const isVisited = (step: number, vertex: number | null, reach: number): boolean =>
      range(step - reach, step + reach + 1).some((each) => visits.has(`${each} ${vertex}`));
    const writesOf = ({ accesses }: Use): Access[] =>
      accesses.filter(({ isWrite, step }) => isWrite && step > (this.walk.at(0)?.step ?? 0));
    // An array that is marked as each vertex is taken up belongs to the walk too.
    const marked = this.companionsWithin(end).filter((use) =>
      isMostly(writesOf(use), ({ step, col }) => isVisited(step, col, NEAR)),
    );
    const listing = this.companions.find((use) => {
      const writes = writesOf(use);
      const isListed = ({ step, value, col, call }: Access): boolean =>
        call.isInRecursion && call.values.includes(col) && isVisited(step + NEAR, value, NEAR);
      return (
        !found.includes(use) &&
        writes.length > 1 &&
        2 * writes.filter(isListed).length >= writes.length
      );
    });
    const route = listing
      ? { variable: listing.variable, first: listing.accesses.some(({ col }) => col === 0) ? 0 : 1 }
      : null;
    const companions = [...new Set([...found, ...marked])]
      .filter((use) => use !== listing)
      .slice(0, MAX_COMPANIONS)
      .map(({ variable }) => variable);
    const { variable } = this.use;
    return { variable, form, isMatrix, first, end, pairs, companions, route, isWalked };
  }
}

function pairsOf(arcs: ReturnType<Form>, vertices: readonly number[]): [number, number][] {
  return vertices.flatMap((from) =>
    (arcs?.(from) ?? []).map(({ to }): [number, number] => [from, to]),
  );
}

/** The values of a matrix that mean no edge: zero, and what the program uses for infinity. */
function absentAmong(
  others: readonly number[],
  diagonal: readonly number[],
  isText: boolean,
): number[] {
  const [largest = 0, next = 0] = [...new Set(others)].sort((a, b) => b - a);
  const isRepeated = (value: number): boolean =>
    others.indexOf(value) !== others.lastIndexOf(value);
  const standsOut =
    next > 0 && !others.includes(0) && (largest > 3 * next || diagonal[0] === largest);
  const isInfinity = largest >= HUGE || (standsOut && isRepeated(largest) && largest >= 99);
  const isMinusOne = isRepeated(-1) && !others.includes(0) && others.every((each) => each >= -1);
  return [
    0,
    ...(isInfinity ? [largest] : []),
    ...(isMinusOne ? [-1] : []),
    ...(isText ? ["0".charCodeAt(0)] : []),
  ];
}
