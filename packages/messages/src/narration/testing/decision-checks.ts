import { isLeaf, recursiveCalls } from "./call-checks";
import type { Check, Hearing } from "./claims";
import { numberIn, shows, valueOf } from "./values";

const COMPARISON = /^(.+?) ?(==|!=|<=|>=|(?<![-<>])[<>](?![<>])) ?(.+)$/;

function compare(left: number, operator: string, right: number): boolean {
  const isEqual = left === right;
  if (operator === "!=") return !isEqual;
  return isEqual ? operator.endsWith("=") : operator.startsWith(left < right ? "<" : ">");
}

/** A test that is given as a reason was made earlier, in the call that the sentence names. */
function stepsOfTest({ witness, step, text }: Hearing): number[] {
  const isAfterReturn = witness.at(step).reader.next?.kind === "resume" && text("caller") !== "";
  const entered = witness.at(step).reader.top?.entered ?? step;
  const first = isAfterReturn ? entered : text("call") ? step - 2 : step;
  const steps = Array.from({ length: step - first + 1 }, (_, i) => first + i);
  const parts = text("expression")
    .replace(/…$/, "")
    .split(/\[\d+\]/);
  return steps.filter((at) => {
    const site = at > 0 ? witness.recording.moment(at).decisions.at(-1)?.compare.at : null;
    const file = witness.project.files.find(({ name }) => name === site?.file);
    const line = site && file?.text.split("\n")[site.line - 1];
    return parts[0] !== "" && parts.every((part) => line?.includes(part));
  });
}

const decides =
  (result: boolean): Check =>
  (hearing) =>
    stepsOfTest(hearing).some(
      (at) => hearing.witness.recording.moment(at).decisions.at(-1)?.result === result,
    );

/** An operand that can be read from memory has the value, before or after the test. */
function holds(hearing: Hearing, side: string, gap: string): boolean {
  const [name, value] = [hearing.text(side), hearing.text(gap)];
  const isHeld = (at: number): boolean => {
    const memory = hearing.witness.at(at);
    const number = valueOf(memory, name);
    if (number !== null) return number === numberIn(value);
    const datum = memory.places(name).at(0)?.datum;
    return datum?.type.kind !== "pointer" || shows(memory, datum, value) || /[[.]/.test(value);
  };
  return (
    hearing.text("expression").includes(name) &&
    stepsOfTest(hearing).some((at) => isHeld(at - 1) || isHeld(at))
  );
}

const isSelf: Check = (hearing) => holds(hearing, "expression", "value");
const isOne: Check = (hearing) => holds(hearing, "left", "value");
const areTwo: Check = (hearing) => isOne(hearing) && holds(hearing, "right", "otherValue");
const areEqual: Check = (hearing) =>
  stepsOfTest(hearing).some((at) => {
    const { left, right, compare } = hearing.witness.recording.moment(at).decisions.at(-1) ?? {};
    const value = numberIn(hearing.text("value"));
    const isInteger = /^[iu]/.test(compare?.left.scalar ?? "");
    return left === right && (!isInteger || Number(left) === value);
  });

const compares =
  (result: boolean): Check =>
  (hearing) => {
    const [, left = "", operator, right = ""] = COMPARISON.exec(hearing.text("values")) ?? [];
    const areNumbers = !Number.isNaN(numberIn(left) + numberIn(right));
    const follows = !areNumbers || compare(numberIn(left), operator, numberIn(right)) === result;
    return follows && decides(result)(hearing);
  };

const areAlike =
  (result: boolean): Check =>
  (hearing) =>
    stepsOfTest(hearing).some((at) => {
      const { decisions } = hearing.witness.recording.moment(at);
      const count = hearing.number("count");
      return decisions.length === count + 1 && decisions.every((each) => each.result === result);
    });

/** The line of the next recursive call that this call makes before it comes to the guard again. */
function nextCall({ witness, step }: Hearing): number | null {
  const { recording } = witness;
  const { top } = witness.at(step).reader;
  const [call] = top ? recursiveCalls(witness, top, step) : [];
  const { point } = recording.moment(step);
  for (let at = step + 1; call && at < call.step; at++) {
    const { line } = recording.moment(at).point.at;
    if (line < point.at.line && witness.at(at).reader.depth === top?.depth) return null;
    if (recording.moment(at).point === point) return null;
  }
  return call?.line ?? null;
}

/** Whether a call of a function of the user's stands on the line. */
const hasCall: Check = ({ witness, step, number }) =>
  (witness.at(step).reader.top?.code.instructions ?? []).some(
    (each) => "resume" in each && each.resume.at.line === number("line"),
  );

export const DECISION_CHECKS = {
  "decided.true": decides(true),
  "decided.false": decides(false),
  "evident.true": decides(true),
  "evident.false": decides(false),
  "compared.true": compares(true),
  "compared.false": compares(false),
  "operand.self": isSelf,
  "operand.self.points": isSelf,
  "operand.one": isOne,
  "operand.one.points": isOne,
  "operand.two": areTwo,
  "operand.two.points": areTwo,
  "operand.equal": areEqual,
  "operand.equal.points": areEqual,
  "alike.true": areAlike(true),
  "alike.false": areAlike(false),
  "outcome.base-case": isLeaf,
  "outcome.skips": (hearing) => hasCall(hearing) && nextCall(hearing) !== hearing.number("line"),
  // A call of another function, or one that the run's end forestalls, is not followed here.
  "outcome.leads": (hearing) =>
    hasCall(hearing) && (nextCall(hearing) ?? hearing.number("line")) === hearing.number("line"),
} satisfies Record<string, Check>;
