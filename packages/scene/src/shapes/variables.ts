import type { CType, Datum, Frame, FunctionCode, Local, Program } from "@mazestep/recorder";
import type { Reader, Static, StepPoint } from "@mazestep/recorder";
import { remembered } from "@mazestep/recorder";
import { linksOf, membersOf } from "./names";
import { declaredType } from "./scope";
import { elementType, follow, wayInto, type Way } from "./ways";

/** A variable of the program, or a member of one. It is one object for the whole run. */
export interface Variable {
  /** Such as `board`, `game.board` or `pegs[0].discs`. A member of `this` has its own name alone. */
  readonly name: string;
  readonly type: CType;
  /** The function that it is local to. Null for a global. */
  readonly code: FunctionCode | null;
  readonly root: Local | Static;
  readonly way: Way;
}

/** A call in progress, and where in its code it stands. */
export interface Activation {
  readonly frame: Frame;
  /** Null where that is not known. All of its variables then count as in scope. */
  readonly point: StepPoint | null;
}

/** `game.maze.cells` is as deep as programs go. */
const MAX_DEPTH = 3;
const MAX_MEMBERS = 64;

/** The members of so many structs in an array are variables too, as those of three pegs are. */
const MAX_OPENED = 8;

/** A picture costs no more for a deep stack than for this many calls. */
const MAX_CALLS = 64;

/** The variables of each function, and the globals under null, in the order of the source. */
export const variablesOf = remembered(findVariables);

function findVariables(program: Program): ReadonlyMap<FunctionCode | null, readonly Variable[]> {
  const under = (code: FunctionCode | null, roots: readonly (Local | Static)[]) =>
    [code, roots.flatMap((root) => withMembers(code, root))] as const;
  const own = program.functions.filter(({ isHidden }) => !isHidden);
  return new Map([
    under(null, program.statics),
    ...own.map((code) => under(code, [...code.parameters, ...code.locals])),
  ]);
}

function withMembers(code: FunctionCode | null, root: Local | Static): Variable[] {
  const found: Variable[] = [];
  function add(name: string, keys: readonly string[]): void {
    const way = wayInto(declaredType(root), keys);
    if (!way || way.rest.length > 0 || found.length >= MAX_MEMBERS) return;
    const { type } = way;
    found.push({ name: name.replace(/^this\./, ""), type, code, root, way });
    if (keys.length >= MAX_DEPTH || linksOf(type).length > 0) return;
    for (const member of membersOf(type.kind === "pointer" ? type.target : type))
      add(`${name}.${member.name}`, [...keys, member.name]);
    if (type.kind !== "array" || (type.length ?? Infinity) > MAX_OPENED) return;
    if (!membersOf(type.element).some((member) => elementType(member.type))) return;
    for (let i = 0; i < (type.length ?? 0); i++) add(`${name}[${i}]`, [...keys, String(i)]);
  }
  if (root.name !== null) add(root.name, []);
  return found;
}

export function isParameter({ code, root }: Variable): boolean {
  return code !== null && code.parameters.some((each) => each === root);
}

/** A string literal has no name but that of the parameter that it is passed to. */
export function mayHoldLiteral(variable: Variable): boolean {
  const { type } = variable.root;
  const target = type.kind === "pointer" && !type.implicit ? type.target : null;
  return isParameter(variable) && target?.kind === "integer" && target.name === "char";
}

/**
 * The innermost calls, innermost first, and `main`. `point` is where the first one stands. `homes`
 * are frames further out, which are included for as long as they last.
 */
export function activationsOf(
  reader: Reader,
  point: StepPoint | null = null,
  homes: readonly Frame[] = [],
): Activation[] {
  const calls: Activation[] = [];
  for (const frame of reader.frames()) {
    if (calls.push({ frame, point }) === MAX_CALLS) break;
    point = reader.callSiteOf(frame);
  }
  const { main } = reader.program;
  const first: Frame = {
    code: main,
    address: reader.state.layout.stackStart,
    depth: 1,
    entered: 1,
  };
  for (const frame of [...homes, first].sort((a, b) => b.depth - a.depth)) {
    const isFurther = frame.depth < (calls.at(-1)?.frame.depth ?? 0);
    if (isFurther && reader.hasFrameLike(frame)) calls.push({ frame, point: null });
  }
  return calls;
}

/** A global, or a local of this call. Null if it is out of scope, or behind a null pointer. */
export function datumIn(reader: Reader, variable: Variable, call?: Activation): Datum | null {
  const { root, way } = variable;
  if (root.storage === "local" && call?.point?.scope.variables().includes(root) === false)
    return null;
  const whole =
    root.storage === "static" ? reader.global(root) : call && reader.local(call.frame, root);
  if (!whole) return null;
  // A variable-length array has its full type only in a frame.
  const isWhole = way.hops.length === 0 && way.type === declaredType(root);
  return isWhole ? whole : follow(reader, whole.address, way);
}

/** The same, in the innermost of these calls that has it. */
export function datumOf(
  reader: Reader,
  variable: Variable,
  calls: readonly Activation[],
): Datum | null {
  if (!variable.code) return datumIn(reader, variable);
  for (const call of calls) {
    const datum = call.frame.code === variable.code ? datumIn(reader, variable, call) : null;
    if (datum) return datum;
  }
  return null;
}
