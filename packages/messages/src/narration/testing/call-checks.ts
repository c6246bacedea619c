import type { Frame } from "@mazestep/recorder";
import type { Check, Hearing } from "./claims";
import { namesCall, shows } from "./values";
import type { Witness } from "./witness";

const topAt = (witness: Witness, step: number): Frame | null => witness.at(step).reader.top;

/** The lines of the calls that a frame makes after `from`, to functions that are then in progress. */
export function recursiveCalls(
  witness: Witness,
  frame: Frame,
  from: number,
): { line: number; step: number }[] {
  const found = [];
  for (let step = from + 1; step <= witness.recording.length; step++) {
    const { reader } = witness.at(step);
    const { top } = reader;
    if (!top || top.depth < frame.depth) break;
    if (top.entered === step && top.depth === frame.depth + 1 && top.code === frame.code)
      found.push({ line: reader.callSiteOf(top)?.at.line ?? 0, step });
  }
  return found;
}

export const isLeaf: Check = ({ witness, step }) => {
  const top = topAt(witness, step);
  return !!top && recursiveCalls(witness, top, top.entered).length === 0;
};

function hasResult({ witness }: Hearing, step: number, text: string): boolean {
  const memory = witness.at(step);
  const { top, next } = memory.reader;
  return !!top && next?.kind === "resume" && shows(memory, memory.reader.resultOf(top), text);
}

const returns: Check = ({ witness, step, text, number }) => {
  const { reader } = witness.at(step);
  const { top, next } = reader;
  return (
    !!top &&
    namesCall(witness, top, text("call")) &&
    namesCall(witness, reader.callerOf(top), text("caller")) &&
    next?.at.line === number("line") &&
    (step === witness.recording.length || witness.at(step + 1).reader.depth === top.depth - 1)
  );
};

const answers =
  (result: boolean): Check =>
  (hearing) =>
    namesCall(hearing.witness, topAt(hearing.witness, hearing.step - 1), hearing.text("call")) &&
    ["0", "false", "0.0"].some((zero) => hasResult(hearing, hearing.step - 1, zero)) !== result;

export const CALL_CHECKS = {
  began: ({ witness, step, text }) => {
    const top = topAt(witness, step);
    return top?.depth === 1 && top.entered === step && top.code.name === text("function");
  },
  entered({ witness, step, text }) {
    const { reader } = witness.at(step);
    const { top } = reader;
    return (
      top?.entered === step &&
      namesCall(witness, top, text("call")) &&
      namesCall(witness, reader.callerOf(top), text("caller"))
    );
  },
  "entered.with"({ witness, step, text }) {
    const memory = witness.at(step);
    return text("arguments")
      .split(/, (?=\w+ = )/)
      .every((each) => {
        const [, name, value] = /^(\S+) = &?(.*)$/.exec(each) ?? [];
        const [root] = name ? memory.roots(name) : [];
        return name === "…" || (root?.frame?.entered === step && shows(memory, root.datum, value));
      });
  },
  returned: returns,
  "returned.value": (hearing) =>
    hasResult(hearing, hearing.step, hearing.text("value")) && returns(hearing),
  "returned.leaf": isLeaf,
  "returned.base": isLeaf,
  got: (hearing) =>
    namesCall(hearing.witness, topAt(hearing.witness, hearing.step - 1), hearing.text("callee")) &&
    hasResult(hearing, hearing.step - 1, hearing.text("result")),
  resumed({ witness, step, text }) {
    const [callee, top] = [topAt(witness, step - 1), topAt(witness, step)];
    return (
      callee?.depth === (top?.depth ?? 0) + 1 &&
      namesCall(witness, callee, text("callee")) &&
      namesCall(witness, top, text("call"))
    );
  },
  calling({ witness, step, text }) {
    const top = topAt(witness, step + 1);
    const isLast = step === witness.recording.length;
    return isLast || (top?.entered === step + 1 && top.code.name === text("callee"));
  },
  "answered.true": answers(true),
  "answered.false": answers(false),
  "because.true": answers(true),
  "because.false": answers(false),
} satisfies Record<string, Check>;
