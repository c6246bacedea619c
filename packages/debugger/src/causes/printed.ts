// Why was this printed, and why was nothing printed there?
import { summarise } from "@mazestep/recorder";
import type { Deed, Instruction, Operand, Place, Work } from "@mazestep/recorder";
import { stepThatPrinted } from "../run/first-step";
import type { Run } from "../run/run";
import { clipped, sourceAt } from "../story/source";
import type { Question } from "./cause";
import { refusalsOf, targetsIn } from "./refusals";
import { inputsOfArgument } from "./inputs";
import { textType, withUsedIndexes } from "./naming";
import { wayTo, whyItRan, type Hop, type Way } from "./query";
import { callIn, Statement } from "./statement";

const MAX_SKIPPED = 3;
/** A word is looked for in so many bytes from the start of its line. */
const MAX_LINE_BYTES = 1 << 16;

const PRINTING =
  /^(?:f?printf(?:_s)?|f?puts|putchar|f?putc|putch)$|^ostream::(?:operator<<|put|write)$/;

const isSpace = (byte: number): boolean => byte === 32 || (byte >= 9 && byte <= 13);

function mentionOf(run: Run, operand: Operand): Place["mention"] | null {
  if (operand.kind === "convert") return mentionOf(run, operand.operand);
  if (operand.kind === "compare") return { at: operand.at, text: sourceAt(run, operand.at) };
  return "place" in operand ? operand.place.mention : "mention" in operand ? operand.mention : null;
}

/** Of a string, only the characters that were clicked are followed. */
function narrowed(run: Run, way: Way, address: number, size: number): Way {
  const { query } = way;
  if (query.kind !== "memory" || !["array", "struct"].includes(query.datum.type.kind)) return way;
  const datum = { type: textType(size), address };
  const value = run.recording.read(query.when.step, (reader) => summarise(reader, datum));
  return wayTo({ ...query, datum, value });
}

function hopOfPrint(statement: Statement, deed: Deed, start: number, end: number): Hop {
  const { run, at } = statement;
  const { output, program } = run.recording;
  const text = (from: number, to: number): string =>
    clipped(program.codec.decode(output.bytes.subarray(from, to)).trim());
  const skipped: Way = {
    label: "skipped",
    isMinor: true,
    query: { kind: "skipped", offset: start },
  };
  const call = callIn(deed);
  const field = deed.fields.find((each) => each.start < end && each.end > start);
  const operand = field && call?.operands.at(field.operand);
  const inputs = field ? inputsOfArgument(statement, deed, field.operand) : [];
  const { step } = deed;
  if (!field || !operand || !call || inputs.length === 0) {
    const reason = { kind: "printed-text", code: statement.code, value: text(start, end) } as const;
    return { reason, at, step, leads: [whyItRan(deed, false), skipped] };
  }
  const mention = call.kind === "library" ? call.mentions[field.operand] : mentionOf(run, operand);
  const [from, to] = [Math.max(start, field.start), Math.min(end, field.end)];
  const isText = field.from !== null && operand.kind !== "bytes" && operand.scalar === "pointer";
  const address = (field.from ?? 0) + from - field.start;
  const isPart = isText && inputs.length === 1 && to - from < field.end - field.start;
  const leads = isPart ? [narrowed(run, inputs[0], address, to - from)] : inputs;
  const reason = {
    kind: "printed",
    code: call.kind === "library" ? call.name : "<<",
    name: mention ? withUsedIndexes(statement, deed, mention) : statement.code,
    value: text(field.start, field.end),
  } as const;
  return { reason, at, step, leads: [...leads, whyItRan(deed), skipped] };
}

/** `start` and `end` are bytes of standard output. */
export function* causesOfPrinted(run: Run, start: number, end: number): Work<Hop[]> {
  if (start >= run.recording.output.bytes.length) return yield* causesOfSkipping(run, Infinity);
  const statement = yield* Statement.of(run, yield* stepThatPrinted(run, start));
  const printing = statement.deeds.filter(
    ({ printed }) => printed.start < end && printed.end > start,
  );
  // In `x=5` the value is of more interest than its label.
  const hops = printing.map((deed) => hopOfPrint(statement, deed, start, end));
  const hop = hops.find(({ reason }) => reason.kind === "printed") ?? hops.at(0);
  return hop ? [hop] : [];
}

/** A word in the console may also be the echo of what was typed, or an error message. */
export function* causesOfShown(
  run: Run,
  { offset, before, word }: Extract<Question, { kind: "shown" }>,
): Work<Hop[]> {
  const { output, program } = run.recording;
  const asText = (bytes: Uint8Array): string =>
    Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const line = asText(output.terminal().subarray(offset, offset + MAX_LINE_BYTES))
    // eslint-disable-next-line no-control-regex -- The numbers in a colour's code are not shown.
    .replace(/\x1b\[[0-?]*[@-~]/g, (control) => "\0".repeat(control.length));
  const wanted = asText(program.codec.encode(word));
  const skipped = line.split(wanted, before.split(word).length).join(wanted).length;
  const start = offset + (line.startsWith(wanted, skipped) ? skipped : 0);

  const aside = output.asides.filter((each) => each.start <= start).at(-1);
  if (aside && start < aside.end) {
    const { at, code } = yield* Statement.of(run, aside.step);
    const reason = {
      kind: aside.kind === "typed" ? "typed" : "printed-error",
      code,
      value: word,
    } as const;
    return [{ reason, at, step: aside.step, leads: [] }];
  }
  const printed = aside ? aside.offset + start - aside.end : start;
  return yield* causesOfPrinted(run, printed, printed + wanted.length);
}

function prints(instruction: Instruction): boolean {
  if (instruction.kind === "call") return PRINTING.test(instruction.callee.name);
  return instruction.kind === "library" && PRINTING.test(instruction.name);
}

/** The tests that turned a printing statement away, between this byte and the word before it. */
export function* causesOfSkipping(run: Run, offset: number): Work<Hop[]> {
  const { recording } = run;
  const { bytes } = recording.output;
  const isAtEnd = offset >= bytes.length;
  let end = Math.min(offset, bytes.length);
  while (end > 0 && isSpace(bytes[end - 1])) end--;
  const first = end > 0 ? yield* stepThatPrinted(run, end - 1) : 1;
  const last = isAtEnd ? recording.length : yield* stepThatPrinted(run, offset);

  const refusals = new Map<string, Hop>();
  const points = new Set<unknown>();
  for (const target of targetsIn(run)) {
    if (!prints(target.code.instructions[target.index]) || points.has(target.point)) continue;
    points.add(target.point);
    for (const hop of yield* refusalsOf(run, target, { first, last })) {
      const key = JSON.stringify(hop.at);
      if (!refusals.has(key)) refusals.set(key, hop);
    }
  }
  const hops = [...refusals.values()]
    .sort((a, b) => (a.step ?? 0) - (b.step ?? 0))
    .slice(0, MAX_SKIPPED);

  const { at, code } = yield* Statement.of(run, first);
  const kind = end === 0 ? "printed-nothing" : isAtEnd ? "printed-last" : "printed-before";
  if (isAtEnd || hops.length > 0)
    hops.unshift({ reason: { kind, code }, at, step: first, leads: [] });
  const stop = { at: recording.moment(last).point.at, step: last, leads: [] };
  if (isAtEnd && recording.ending?.status !== "exited") {
    const lastDeed = { step: last, index: (yield* recording.tracing(last)).length - 1 };
    hops.push({ reason: { kind: "stopped" }, ...stop, leads: [whyItRan(lastDeed, false)] });
  } else if (hops.length <= 1) hops.push({ reason: { kind: "none-skipped" }, ...stop });
  return end === 0 && !isAtEnd && hops.length > 1 ? hops.slice(1) : hops;
}
