import { summarise, type Datum, type Frame } from "@mazestep/recorder";
import type { Check, Hearing } from "./claims";
import type { Memory, Root } from "./memory";
import type { Witness } from "./witness";

/** A plain integer is read here. Other values are left to `summarise`, which has its own tests. */
function shows(memory: Memory, datum: Datum, text: string): boolean {
  if (datum.type.kind === "integer" && /^-?\d{1,15}$/.test(text))
    return memory.integer(datum) === Number(text);
  return summarise(memory.reader, datum) === text;
}

function namesCall({ reader }: Memory, frame: Frame | null | undefined, text: string): boolean {
  if (!frame) return false;
  const values = frame.code.parameters
    .filter(({ type }) => type.kind !== "pointer")
    .map((each) => summarise(reader, reader.local(frame, each)));
  const { name } = frame.code;
  return [`${name}(${values.join(", ")})`, [name, ...values].join(" ")].includes(text);
}

/** Whether this call has itself given the variable a value, and has not left its block since. */
function isLive(witness: Witness, step: number, { frame, variable, datum }: Root): boolean {
  if (!frame || !variable || frame.code.parameters.some((each) => each === variable)) return true;
  const { point } = witness.recording.moment(step);
  const { reader } = witness.at(step);
  const callee = [...reader.frames()].find(({ depth }) => depth === frame.depth + 1);
  const { scope } = (callee && reader.callSiteOf(callee)) ?? point;
  const isDeclaredBare = !scope.variables().includes(variable);
  const isOwn =
    reader.isInHeap(datum.address) ||
    witness.recording.lastWrite([{ address: datum.address, size: 1 }], step) >= frame.entered;
  return isOwn && !isDeclaredBare;
}

function isSet({ witness, step, text }: Hearing): boolean {
  const memory = witness.at(step);
  return memory.places(text("name")).some(({ datum }) => shows(memory, datum, text("after")));
}

function wasSet({ witness, step, text }: Hearing): boolean {
  const memory = witness.at(step - 1);
  return memory
    .places(text("name"))
    .some((root) => shows(memory, root.datum, text("before")) && isLive(witness, step - 1, root));
}

const COMPARISON = /^(.+?) ?(==|!=|<=|>=|(?<![-<>])[<>](?![<>])) ?(.+)$/;

function compare(left: number, operator: string, right: number): boolean {
  const isEqual = left === right;
  if (operator === "!=") return !isEqual;
  return isEqual ? operator.endsWith("=") : operator.startsWith(left < right ? "<" : ">");
}

/** The values give the result, and those of plain variables are in memory. */
const decides =
  (result: boolean, isWritten: boolean): Check =>
  ({ witness, step, text }) => {
    const [expression, values] = [text("expression"), text("values")];
    const quoted = expression.replace(/…$/, "");
    if (!quoted || !witness.project.files.some((file) => file.text.includes(quoted))) return false;
    const isHeld = (name: string, value: string): boolean =>
      !/^-?\d{1,15}$/.test(value) ||
      [step - 1, step].some(
        (at) => (witness.at(at).number(name.trim()) ?? Number(value)) === Number(value),
      );
    const [, left, operator, right] = COMPARISON.exec(values) ?? [];
    if (!operator) {
      const isZero = /^(0|0\.0|NULL)$/.test(values);
      const [, nots, name] = /^(!*)(.*)$/.exec(expression) ?? [];
      return (isZero === (nots.length % 2 === 1)) === result && isHeld(name, values);
    }
    const numbers = [Number(left), Number(right)];
    if (!numbers.some(Number.isNaN) && compare(numbers[0], operator, numbers[1]) !== result)
      return false;
    if (!isWritten) return true;
    const [, first = "", written, second = ""] = COMPARISON.exec(expression) ?? [];
    return written !== undefined && isHeld(first, left) && isHeld(second, right);
  };

const returns: Check = ({ witness, step, text, number }) => {
  const memory = witness.at(step);
  const { top, next } = memory.reader;
  return (
    top?.code.name === text("function") &&
    namesCall(memory, memory.reader.callerOf(top), text("caller")) &&
    next?.at.line === number("line") &&
    witness.at(step + 1).reader.depth === top.depth - 1
  );
};

const endsAs =
  (status: string, also: Check = () => true): Check =>
  (hearing) => {
    const { ending, length } = hearing.witness.recording;
    const how = ending?.status === "limit" ? ending.of : ending?.status;
    return hearing.step === length && how === status && also(hearing);
  };

/** A stop lies in the step after those that are done, or between the two. */
const isStoppedOn: Check = ({ witness, step, number }) => {
  const { next } = witness.at(step).reader;
  const { top } = witness.at(
    next?.kind === "statement" || next?.kind === "test" ? step : step + 1,
  ).reader;
  const extents = [top, witness.at(step).reader.top].flatMap((frame) => frame?.code.extent ?? []);
  const line = number("line");
  return (
    !!next &&
    (line === next.at.line || extents.some((each) => each.line <= line && line <= each.endLine))
  );
};

/** Of the call that is leaving, or that the last step has left. */
const hasReturned =
  (hasValue: boolean): Check =>
  ({ witness, step, text }) =>
    [step - 1, step, step + 1].some((at) => {
      const { reader } = witness.at(at);
      const { top, next } = reader;
      if (next?.kind !== "resume" || top?.code.name !== text("function")) return false;
      return !hasValue || summarise(reader, reader.resultOf(top)) === text("value");
    });

export const LINE_CHECKS = {
  "stopped.line": (hearing) =>
    isStoppedOn(hearing) &&
    hearing.witness.project.files.some(({ text }) =>
      text
        .split("\n")
        [hearing.number("line") - 1]?.includes(hearing.text("code").replace(/…$/, "")),
    ),
  "stopped.rest": isStoppedOn,
  "stopped.end": ({ witness, step, text, number }) =>
    [...witness.at(step).reader.frames()].some(
      ({ code }) => code.name === text("code") && code.extent.endLine === number("line"),
    ),
  "stopped.returned": hasReturned(false),
  "stopped.returned.value": hasReturned(true),
  entered({ witness, step, text, number }) {
    const memory = witness.at(step);
    const { top, depth } = memory.reader;
    return (
      top?.entered === step && depth === number("depth") && namesCall(memory, top, text("call"))
    );
  },
  returned: returns,
  "returned.value"(hearing) {
    const memory = hearing.witness.at(hearing.step);
    const { top } = memory.reader;
    return (
      !!top && shows(memory, memory.reader.resultOf(top), hearing.text("value")) && returns(hearing)
    );
  },
  resumed({ witness, step, text }) {
    const callee = witness.at(step - 1).reader.top;
    const memory = witness.at(step);
    const { top, depth } = memory.reader;
    return (
      callee?.code.name === text("callee") &&
      callee.depth === depth + 1 &&
      namesCall(memory, top, text("function"))
    );
  },
  calling({ witness, step, text }) {
    const { top } = witness.at(step + 1).reader;
    const isLast = step === witness.recording.length;
    return isLast || (top?.entered === step + 1 && top.code.name === text("callee"));
  },
  wrote: (hearing) => isSet(hearing) && wasSet(hearing),
  "wrote.first": isSet,
  "decided.true": decides(true, true),
  "decided.false": decides(false, true),
  "compared.true": decides(true, false),
  "compared.false": decides(false, false),
  printed({ witness, step, text }) {
    const [start, end] = [step - 1, step].map((at) => witness.at(at).reader.outputLength);
    const { program, output } = witness.recording;
    const printed = program.codec.decode(output.bytes.subarray(start, end));
    const said = String(JSON.parse(text("text")));
    return said.endsWith("…") ? printed.startsWith(said.slice(0, -1)) : printed === said;
  },
  "called-library": ({ witness, step, text }) =>
    witness.project.files.some((file) => file.text.includes(text("function"))) &&
    witness.recording.moment(step).libraryCalls.includes(text("function")),
  ran: ({ witness, step, number }) => witness.at(step - 1).reader.next?.at.line === number("line"),
  "ended.exited": endsAs(
    "exited",
    ({ witness: { recording }, number }) =>
      recording.ending?.status === "exited" && recording.ending.exitCode === number("code"),
  ),
  "ended.verdict": endsAs("exited"),
  "ended.waiting": endsAs("waiting"),
  "ended.steps": endsAs(
    "steps",
    ({ step, text }) => text("steps").replaceAll(",", "") === String(step),
  ),
  "ended.output": endsAs("output"),
} satisfies Record<string, Check>;
