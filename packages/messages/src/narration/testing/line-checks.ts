import { summarise } from "@mazestep/recorder";
import type { Check } from "./claims";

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
