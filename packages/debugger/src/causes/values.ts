// Why does this memory hold this value, and why did this call return that?
import { contains, elementsOf, rangeOf, sizeOf, UNINITIALISED } from "@mazestep/recorder";
import type { ByteRange, Datum, Site, Work } from "@mazestep/recorder";
import { movedFrom } from "../history/moved";
import type { Run } from "../run/run";
import { callName, resultText, valueText } from "../story/phrases";
import { sourceAt } from "../story/source";
import type { Reason } from "./cause";
import { fillerOf, inputsOf, inputsOfArgument, inputsOfOperand, nameOf, pointerOf } from "./inputs";
import { nameAt, typeOfPlace } from "./naming";
import { originOf, sourceOf, type Origin, type Written } from "./origin";
import { after, minor, wayTo, whyItRan, type Hop, type Reading, type Way } from "./query";
import { callIn, Statement, statementAt, type CallInstruction } from "./statement";

const textAfter = ({ recording }: Run, step: number, datum: Datum): string =>
  recording.read(step, (reader) => valueText(reader, datum));

/** The elements of a container lie apart from it. Of the two, this is what was written last. */
function lastWrittenPart({ recording }: Run, reading: Reading): Reading {
  const { datum, when } = reading;
  if (datum.type.kind !== "struct") return reading;
  const step = when.index === Infinity ? when.step : when.step - 1;
  return recording.read(step, (reader) => {
    const elements = elementsOf(reader, datum);
    if (!elements?.count || elements.chunk !== null) return reading;
    const { address, type } = elements.at(0);
    const all: Datum = { type: { kind: "array", element: type, length: elements.count }, address };
    const isLater = reader.lastWrite(rangeOf(all)) > reader.lastWrite(rangeOf(datum));
    return isLater ? { ...reading, datum: all } : reading;
  });
}

/** The same bytes where they were copied from, just before the copy. */
function copiedFrom(run: Run, written: Written, reading: Reading): Reading | null {
  const { statement, deed, store } = written;
  const range = rangeOf(reading.datum);
  const operand = deed.instruction?.kind === "store" ? deed.instruction.operand : null;
  const whole =
    operand?.kind === "bytes" && deed.loads.find(({ place }) => place === operand.place);
  const isPart = whole && range.size < store.size;
  const address = isPart ? whole.address + range.address - store.address : sourceOf(written, range);
  if (address === null || fillerOf(statement, deed, { ...range, address })) return null;
  const name = deed.step > 1 ? nameAt(run, deed.step - 1, { ...range, address }) : null;
  if (name === null) return null;
  const when = { step: deed.step, index: deed.index };
  return { ...reading, name, datum: { ...reading.datum, address }, when, pointer: null };
}

/** What the statement itself calls the bytes, and those of them that it wrote. */
function targetOf(
  run: Run,
  written: Written,
  reading: Reading,
): { name: string; datum: Datum | null } {
  const { statement, deed, store } = written;
  const { place, address, size } = store;
  const asked = rangeOf(reading.datum);
  const type = place && size < asked.size ? typeOfPlace(place, size, false) : null;
  const datum = size >= asked.size ? reading.datum : type && { type, address };
  const isByName = place && size <= asked.size && place.mention.text !== "";
  const own = isByName ? nameOf(statement, deed, place, store) : null;
  const isWholeVariable = place?.root.kind === "variable" && own === place.root.variable.name;
  const range: ByteRange = datum ? rangeOf(datum) : asked;
  // An initialiser writes the parts of a variable under the name of the whole.
  const found = datum && (!own || isWholeVariable) ? nameAt(run, deed.step, range) : null;
  const isText = !own && reading.datum.type.kind === "array";
  return { name: isText ? reading.name : (found ?? own ?? reading.name), datum };
}

/** A constructor or an assignment keeps nothing of what its object held. */
function isAmending(call: CallInstruction | null): boolean {
  return call?.kind === "call" && !/^(\w+).*::(?:\1|operator=)$/.test(call.callee.name);
}

function hopOfWrite(run: Run, written: Written, reading: Reading, source: Reading | null): Hop {
  const { statement, deed } = written;
  const { code, at } = statement;
  const { name, datum } = targetOf(run, written, reading);
  const value = datum && datum !== reading.datum ? textAfter(run, deed.step, datum) : reading.value;
  const hop = (reason: Reason, leads: Way[]): Hop => ({ reason, at, step: deed.step, leads });
  const isOther = ({ query }: Way): boolean => query.kind !== "memory" || query.name !== code;
  // The step that makes a global of C++ is placed at its bare name.
  if (/^\w+$/.test(code))
    return hop({ kind: "declared", code, name, value }, inputsOf(statement, deed).filter(isOther));
  if (deed.tookInput) return hop({ kind: "input", code, name, value }, []);
  if (source) {
    const reason: Reason = { kind: "copied", code, name, value, other: source.name };
    return hop(reason, [wayTo(source), whyItRan(deed)]);
  }
  // A method changes the object that it is called on, which is then more its target than its input.
  const call = callIn(deed);
  const [first = [], ...others] = call
    ? call.operands.map((_, position) => inputsOfArgument(statement, deed, position))
    : [[], inputsOf(statement, deed)];
  const keepsOld = call?.kind === "library" ? call.name.endsWith("cat") : isAmending(call);
  const leads = [...others.flat(), ...(keepsOld ? first.map(minor) : []), whyItRan(deed)];
  if (!datum) return hop({ kind: "touched", code, name, value }, leads);
  const was = valueBefore(run, written, datum);
  const isChange = was !== null && was !== value;
  return hop({ kind: isChange ? "changed" : "set", code, name, value, was: was ?? "" }, leads);
}

/** Null where the memory held only leftovers, or was written earlier in the same step. */
function valueBefore(run: Run, { statement, deed, store }: Written, datum: Datum): string | null {
  const root = store.place?.root;
  const isDeclaration = root?.kind === "variable" && contains(statement.at, root.variable.at);
  const isRewritten = statement
    .before(deed)
    .some(
      (each) => each.step === deed.step && each.stores.some((one) => one.address === store.address),
    );
  if (!store.place || isDeclaration || isRewritten || deed.step === 1) return null;
  const was = textAfter(run, deed.step - 1, datum);
  return was === UNINITIALISED ? null : was;
}

function* hopOfParameter(
  run: Run,
  { frame, variable }: Extract<Origin, { kind: "parameter" }>,
  { name, value }: Reading,
): Work<Hop> {
  const { recording } = run;
  const site = recording.read(frame.entered, (reader) => reader.callSiteOf(frame));
  if (!site)
    return { reason: { kind: "initial", name, value }, at: variable.at, step: 1, leads: [] };
  const statement = yield* Statement.of(run, frame.entered - 1);
  const deed = statement.deeds.at(-1);
  const call = deed && callIn(deed);
  const isDirect =
    call?.kind === "call-through" || (call?.kind === "call" && call.callee === frame.code);
  const operand = isDirect ? call.operands.at(frame.code.parameters.indexOf(variable)) : null;
  return {
    reason: { kind: "passed", code: sourceAt(run, site.at), name, value },
    at: site.at,
    step: isDirect ? frame.entered - 1 : frame.entered,
    leads: deed && operand ? [...inputsOfOperand(statement, deed, operand), whyItRan(deed)] : [],
  };
}

interface Last {
  readonly hop: Hop;
  /** The pointer that its statement wrote through. */
  readonly pointer: Reading | null;
}

function* lastHop(run: Run, asked: Reading): Work<Last> {
  for (let reading = lastWrittenPart(run, asked); ; yield) {
    const origin = yield* originOf(run, reading);
    const { name, value, datum, when, isInitialised } = reading;
    const plain = (kind: Reason["kind"], at: Site, step: number | null): Last => ({
      hop: { reason: { kind, name, value }, at, step, leads: [] },
      pointer: null,
    });
    const here = run.recording.moment(when.step).point.at;
    if (origin.kind === "block") {
      const address = movedFrom(run, origin.block, datum.address);
      if (address === null)
        return plain(isInitialised ? "allocated" : "unset", origin.at, origin.step);
      reading = { ...reading, datum: { ...datum, address }, when: after(origin.step - 1) };
    } else if (origin.kind === "write") {
      const { statement, deed, store } = origin;
      // A variable that is declared again in a loop has lost what the last turn wrote.
      const isPassedOn = statement.deeds.some(({ loads }) =>
        loads.some((each) => !each.isInitialised),
      );
      if (!isInitialised && !isPassedOn) return plain("unset", here, when.step);
      const source = deed.tookInput ? null : copiedFrom(run, origin, reading);
      // A container that grows moves its elements, and the user sees no change in that.
      const isMoved =
        source && !store.place && source.name === nameAt(run, deed.step, rangeOf(datum));
      if (!isMoved) {
        const pointer = store.place && pointerOf(statement, deed, store.place);
        return { hop: hopOfWrite(run, origin, reading, source), pointer };
      }
      reading = { ...source, name };
    } else if (origin.kind === "parameter") {
      return { hop: yield* hopOfParameter(run, origin, reading), pointer: null };
    } else if (origin.kind === "bulk") {
      const { at, step } = origin;
      const code = statementAt(run, at);
      const reason: Reason = { kind: "touched", code, name, value };
      return { hop: { reason, at, step, leads: [] }, pointer: null };
    } else if (origin.kind === "static") {
      return plain("initial", origin.at, 1);
    } else {
      const isUnset = origin.kind === "local" && !isInitialised;
      return isUnset ? plain("unset", origin.at, null) : plain("untraced", here, when.step);
    }
  }
}

export function* causesOfValue(run: Run, reading: Reading): Work<Hop[]> {
  const { hop, pointer: writtenThrough } = yield* lastHop(run, reading);
  const pointer = reading.pointer ?? writtenThrough;
  if (!pointer || sizeOf(reading.datum.type) === 0) return [hop];
  const { name } = reading;
  const isWritten = hop.reason.code !== undefined;
  const other = isWritten
    ? hop.reason.name
    : nameAt(run, reading.when.step, rangeOf(reading.datum));
  if (!other || other === name) {
    const isReference = pointer.datum.type.kind === "pointer" && pointer.datum.type.implicit;
    return [isReference ? hop : { ...hop, leads: [...hop.leads, wayTo(pointer, true)] }];
  }

  let { hop: set } = yield* lastHop(run, pointer);
  // If this pointer got the block from `malloc`, it was the other pointer that made the alias.
  const born = run.recording.read(reading.when.step, (reader) =>
    reader.blockAt(reading.datum.address),
  );
  if (writtenThrough && born?.heap?.allocated.step === set.step)
    set = (yield* lastHop(run, writtenThrough)).hop;
  const { code } = set.reason;
  if (code === undefined) return [hop];
  const kind = set.reason.kind === "passed" ? "same-memory-passed" : "same-memory";
  const alias: Hop = { ...set, reason: { kind, name, other, code }, leads: set.leads.map(minor) };
  const isLater = hop.reason.kind === "changed" && (hop.step ?? 0) > (set.step ?? 0);
  return [alias, isLater ? { ...hop, reason: { ...hop.reason, kind: "overwrote" } } : hop];
}

export function* causeOfResult(run: Run, step: number): Work<Hop> {
  const { recording } = run;
  const statement = yield* Statement.of(run, step);
  const deed = statement.deeds.filter((each) => each.instruction?.kind === "return").at(-1);
  const [name, value] = recording.read(step, (reader) => {
    const { top } = reader;
    return top ? [callName(recording, reader, top), resultText(reader, top) ?? ""] : ["", ""];
  });
  const { at, code } = statement;
  const hasResult = deed?.instruction?.kind === "return" && deed.instruction.operand !== null;
  const ran = deed ? [whyItRan(deed)] : [];
  if (!hasResult && value === UNINITIALISED)
    return { reason: { kind: "no-result", name }, at, step, leads: ran };
  const leads = [...(deed ? inputsOf(statement, deed) : []), ...ran];
  return { reason: { kind: "returned", name, code, value }, at, step, leads };
}
