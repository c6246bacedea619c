// Why a recursion that has overflowed the stack would never have ended, where the frames show it.
import { sizeOf } from "@mazestep/compiler";
import type { CType, FunctionCode, Instruction, Local, Value } from "@mazestep/compiler";
import type { Endlessness } from "../finding";
import { addressIn, callerOf, type Frame } from "../frames";
import type { State } from "../state";

/** How many calls apart the two frames are that show a trend. It is a whole number of short cycles. */
const SPAN = 12;

function isNode(type: CType): boolean {
  const target = type.kind === "pointer" ? type.target : null;
  if (target?.kind !== "struct") return false;
  return (target.record.members ?? []).some(
    ({ type }) =>
      type.kind === "pointer" &&
      type.target.kind === "struct" &&
      type.target.record === target.record,
  );
}

/** Whether a waiting call has the same arguments. Pointers alone say little, unless they are to nodes. */
function isRepeated(state: State, frame: Frame): boolean {
  const { parameters } = frame.code;
  if (parameters.every(({ type }) => type.kind === "pointer" && !isNode(type))) return false;
  const { bytes } = state.memory;
  const hasSame = (other: Frame, parameter: Local): boolean => {
    const [one, two] = [addressIn(state, frame, parameter), addressIn(state, other, parameter)];
    return bytes
      .subarray(one, one + sizeOf(parameter.type))
      .every((byte, i) => byte === bytes[two + i]);
  };
  for (let other = callerOf(state, frame); other; other = callerOf(state, other)) {
    if (other.code === frame.code && parameters.every((each) => hasSame(other, each))) return true;
  }
  return false;
}

/** A sum of constants and integer parameters. Anything else is NaN, since it may have changed since. */
function valueIn(state: State, frame: Frame, value: Value): number {
  if (!/^[iu]/.test(value.scalar)) return NaN;
  if (value.kind === "constant") return Number(value.value);
  if (value.kind === "convert") return valueIn(state, frame, value.operand);
  if (value.kind === "arithmetic" && "+-".includes(value.operator)) {
    const [left, right] = [value.left, value.right].map((each) => valueIn(state, frame, each));
    return value.operator === "+" ? left + right : left - right;
  }
  const root = value.kind === "load" ? value.place.root : null;
  if (root?.kind !== "variable" || root.variable.type.kind !== "integer") return NaN;
  const { variable } = root;
  const { words } = state.memory;
  if (variable.storage === "static")
    return value.scalar === "i32" && !isAssigned(state, frame, variable)
      ? words[state.layout.pointerTo(variable).address >> 2]
      : NaN;
  if (!frame.code.parameters.includes(variable)) return NaN;
  const at = addressIn(state, frame, variable) >> 2;
  if (value.scalar === "i64") return words[at + 1] * 2 ** 32 + (words[at] >>> 0);
  return value.scalar === "i32" ? words[at] : NaN;
}

/** Whether any function but `main` assigns to a global. */
function isAssigned({ layout: { program } }: State, frame: Frame, variable: unknown): boolean {
  const assigns = (each: Instruction): boolean =>
    each.kind === "store" &&
    each.place.root.kind === "variable" &&
    each.place.root.variable === variable;
  return program.functions.some(
    (code) => (code !== program.main || code === frame.code) && code.instructions.some(assigns),
  );
}

/** What comes before the first or the last call that a function makes of itself. */
function leadingUpTo(code: FunctionCode, which: "first" | "last"): readonly Instruction[] {
  const calls = code.instructions.flatMap((each, i) =>
    each.kind === "call" && each.callee === code ? [i] : [],
  );
  return code.instructions.slice(0, calls.at(which === "first" ? 0 : -1) ?? 0);
}

/** Null unless every test on the way to the calls is of parameters, and none is coming nearer. */
function drift(state: State, later: Frame): Endlessness | null {
  let earlier: Frame | null = later;
  for (let i = 0; i < SPAN && earlier?.code === later.code; i++) earlier = callerOf(state, earlier);
  if (earlier?.code !== later.code) return null;
  let found: Endlessness | null = null;
  for (const each of leadingUpTo(later.code, "last")) {
    if (each.kind !== "branch") continue;
    if (each.condition.kind !== "compare") return null;
    const { left, right, at: test } = each.condition;
    const [[leftThen, rightThen], [leftNow, rightNow]] = [earlier, later].map((frame) =>
      [left, right].map((side) => valueIn(state, frame, side)),
    );
    if (!(Math.abs(leftNow - rightNow) >= Math.abs(leftThen - rightThen))) return null;
    if (rightThen === rightNow)
      found ??= { reason: "no-nearer", test, earlier: leftThen, later: leftNow, goal: rightNow };
    else if (leftThen === leftNow)
      found ??= { reason: "no-nearer", test, earlier: rightThen, later: rightNow, goal: leftNow };
  }
  return found;
}

/** `frame` is the innermost call of the function that recurses. Null if it may only be too deep. */
export function endlessnessOf(state: State, frame: Frame): Endlessness | null {
  const way = leadingUpTo(frame.code, "first");
  const canTurn = ({ kind }: Instruction): boolean =>
    kind === "branch" ||
    kind === "jump" ||
    kind === "return" ||
    kind === "call" ||
    kind === "call-through";
  if (way.length > 0 && !way.some(canTurn)) return { reason: "no-base-case" };
  return isRepeated(state, frame) ? { reason: "repeats" } : drift(state, frame);
}
