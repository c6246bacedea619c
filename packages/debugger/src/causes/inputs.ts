// What a deed read, as the user sees it: past the compiler's temporaries and the library's calls.
import { overlap, rangeOf, sizeOf, summarise, UNINITIALISED } from "@mazestep/recorder";
import type { ByteRange, CType, Datum, Deed, Operand, Place, Value } from "@mazestep/recorder";
import { bitsText, resultText, valueText } from "../story/phrases";
import { nameAt, textType, typeOfPlace, typeOfScalar, withUsedIndexes } from "./naming";
import { minor, wayTo, type Reading, type Way } from "./query";
import { callIn, callsOut, type Statement } from "./statement";

type Access = Extract<Operand, { kind: "load" | "bytes" }>;

/** Of a C string, which is followed as a whole. */
const MAX_TEXT = 4096;

const isUnnamed = ({ root }: Place): boolean =>
  root.kind === "returned" || (root.kind === "variable" && root.variable.name === null);

/** The deed of this statement that last filled a temporary. */
export function fillerOf(statement: Statement, deed: Deed, range: ByteRange): Deed | undefined {
  const filler = statement
    .before(deed)
    .find(({ stores }) => stores.some((each) => overlap(each, range)));
  const place = filler?.stores.find((each) => overlap(each, range))?.place;
  return place && isUnnamed(place) ? filler : undefined;
}

/** The pointer or the reference of the user's that a place is reached through. */
export function pointerOf(statement: Statement, deed: Deed, { root }: Place): Reading | null {
  let value = root.kind === "pointee" ? root.pointer : null;
  while (value?.kind === "advance" || value?.kind === "convert")
    value = value.kind === "advance" ? value.pointer : value.operand;
  if (value?.kind === "address") return pointerOf(statement, deed, value.place);
  if (value?.kind !== "load") return null;
  if (value.place.root.kind === "returned") {
    const call = statement.before(deed).find(callIn);
    const object = call && !callsOut(call) ? callIn(call)?.operands.at(0) : null;
    return call && object?.kind === "address" ? pointerOf(statement, call, object.place) : null;
  }
  const reading = isUnnamed(value.place) ? null : readingOf(statement, deed, value);
  const type = reading?.datum.type;
  return type?.kind === "pointer" && type.implicit === "storage" ? null : reading;
}

export function nameOf(statement: Statement, deed: Deed, place: Place, range: ByteRange): string {
  const { root, mention } = place;
  if (root.kind === "variable" && root.variable.name === "this") return "this";
  // A loop over a range reads an element that its text does not name.
  const isElement =
    root.kind === "pointee" &&
    root.pointer.kind === "load" &&
    isUnnamed(root.pointer.place) &&
    /^\w*$/.test(mention.text);
  return (
    (isElement ? nameAt(statement.run, deed.step, range) : null) ??
    withUsedIndexes(statement, deed, mention)
  );
}

function readingOf(statement: Statement, deed: Deed, access: Access): Reading | null {
  const { place } = access;
  const load = deed.loads.find((each) => each.place === place);
  if (!load) return null;
  const { address, size, isInitialised } = load;
  const isScalar = access.kind === "load";
  const type =
    typeOfPlace(place, size, isScalar) ?? (isScalar ? typeOfScalar(access.scalar) : textType(size));
  const bits = isScalar ? deed.values.get(access) : undefined;
  const datum = { type, address };
  const value =
    bits === undefined
      ? statement.run.recording.read(deed.step - 1, (reader) => valueText(reader, datum))
      : statement.read(deed, (reader) => bitsText(reader, type, bits));
  return {
    kind: "memory",
    name: nameOf(statement, deed, place, load),
    value: isScalar && !isInitialised ? UNINITIALISED : value,
    datum,
    when: { step: deed.step, index: deed.index },
    isInitialised: isInitialised || !isScalar,
    pointer: pointerOf(statement, deed, place),
  };
}

/** What the library was given by address: a container, a C string, or a value by reference. */
function objectOf(
  statement: Statement,
  deed: Deed,
  operand: Value,
  name: string,
  datum: Datum,
): Reading {
  const through = operand.kind === "address" ? pointerOf(statement, deed, operand.place) : null;
  const isPointer = operand.kind === "load" && !isUnnamed(operand.place);
  return {
    kind: "memory",
    name,
    value: statement.run.recording.read(deed.step - 1, (reader) => summarise(reader, datum)),
    datum,
    when: { step: deed.step, index: deed.index },
    isInitialised: true,
    pointer: isPointer ? readingOf(statement, deed, operand) : through,
  };
}

function isLiteral(operand: Value): boolean {
  if (operand.kind === "convert") return isLiteral(operand.operand);
  const root = operand.kind === "address" ? operand.place.root : null;
  return root?.kind === "variable" && root.variable.storage === "static" && !root.variable.name;
}

function textAt(statement: Statement, { step }: Deed, address: number): CType {
  return statement.run.recording.read(step - 1, ({ state }) => {
    const end = state.memory.bytes.subarray(address, address + MAX_TEXT).indexOf(0);
    return textType(end < 0 ? MAX_TEXT : end + 1);
  });
}

export function inputsOfArgument(statement: Statement, deed: Deed, position: number): Way[] {
  const call = callIn(deed);
  const operand = call?.operands.at(position);
  if (!call || !operand) return [];
  const bits = operand.kind === "bytes" ? undefined : deed.values.get(operand);
  if (operand.kind === "bytes" || operand.scalar !== "pointer" || !bits || callsOut(deed))
    return inputsOfOperand(statement, deed, operand);
  if (isLiteral(operand)) return [];

  const address = Number(BigInt.asUintN(32, bits));
  const parameter = call.kind === "call" ? call.callee.parameters.at(position) : null;
  const declared = parameter?.type.kind === "pointer" ? parameter.type : null;
  const target = call.kind === "library" ? call.targets[position] : declared?.target;
  const isObject = declared?.implicit !== undefined || parameter?.name === "this";
  const isText = !isObject && target?.kind === "integer" && target.size === 1;
  if (!target || !(isObject || isText)) return inputsOfOperand(statement, deed, operand);
  const datum = { type: isText ? textAt(statement, deed, address) : target, address };

  const filler = fillerOf(statement, deed, rangeOf(datum));
  if (filler) return inputsOf(statement, filler);
  const isStream = target.kind === "struct" && target.record.isOpaque && !target.record.elements;
  const place = "place" in operand ? operand.place : null;
  if (isStream || sizeOf(datum.type) === 0) return [];
  if (operand.kind === "address" && isUnnamed(operand.place)) {
    const maker = statement
      .before(deed)
      .find((each) => callsOut(each) || each.stores.some((one) => overlap(one, rangeOf(datum))));
    return maker ? inputsOfResult(statement, maker, operand.place.mention.text) : [];
  }
  const mention = call.kind === "library" ? call.mentions[position] : place?.mention;
  if (!mention) return inputsOfOperand(statement, deed, operand);
  return [
    wayTo(objectOf(statement, deed, operand, withUsedIndexes(statement, deed, mention), datum)),
  ];
}

/** A call of the user's is a hop of its own. The library's result comes from its arguments. */
function inputsOfResult(statement: Statement, call: Deed, name: string): Way[] {
  const resumed = statement.deeds.at(statement.deeds.indexOf(call) + 1);
  if (!resumed || resumed.step === call.step || !callsOut(call)) return inputsOf(statement, call);
  const step = resumed.step - 1;
  const value =
    statement.run.recording.read(step, (reader) => reader.top && resultText(reader, reader.top)) ??
    "";
  return [{ label: { name, value }, isMinor: false, query: { kind: "result", step } }];
}

function inputsOfAccess(statement: Statement, deed: Deed, access: Access): Way[] {
  const { place } = access;
  const reading = readingOf(statement, deed, access);
  if (!reading) return [];
  if (place.root.kind === "returned") {
    const call = statement.before(deed).find(callIn);
    return call ? inputsOfResult(statement, call, place.mention.text) : [];
  }
  const filler = fillerOf(statement, deed, rangeOf(reading.datum));
  if (filler) return inputsOf(statement, filler);
  if (isUnnamed(place)) return [];
  const { root, subscripts } = place;
  const advance = root.kind === "pointee" && root.pointer.kind === "advance" ? [root.pointer] : [];
  const indexes = [...advance, ...subscripts].flatMap(({ index }) =>
    inputsOfOperand(statement, deed, index),
  );
  return [wayTo(reading), ...indexes.map(minor)];
}

export function inputsOfOperand(statement: Statement, deed: Deed, operand: Operand): Way[] {
  const of = (...parts: Value[]): Way[] =>
    parts.flatMap((each) => inputsOfOperand(statement, deed, each));
  switch (operand.kind) {
    case "constant":
      return [];
    case "address": {
      const { root, subscripts } = operand.place;
      const indexes = subscripts.map(({ index }) => index);
      return of(...(root.kind === "pointee" ? [root.pointer] : []), ...indexes);
    }
    case "load":
    case "bytes":
      return inputsOfAccess(statement, deed, operand);
    case "convert":
      return of(operand.operand);
    case "advance":
      return of(operand.pointer, operand.index);
    default:
      return of(operand.left, operand.right);
  }
}

export function inputsOf(statement: Statement, deed: Deed): Way[] {
  const { instruction } = deed;
  const operands = callIn(deed)?.operands;
  if (operands) return operands.flatMap((_, each) => inputsOfArgument(statement, deed, each));
  if (instruction?.kind === "branch")
    return inputsOfOperand(statement, deed, instruction.condition);
  if (instruction?.kind !== "store" && instruction?.kind !== "return") return [];
  const own = instruction.operand ? inputsOfOperand(statement, deed, instruction.operand) : [];
  // The value of `a && b` or of `c ? 1 : 0` is a constant that a test has picked.
  const isPicked = instruction.kind === "store" && isUnnamed(instruction.place);
  const test = statement.before(deed).find((each) => each.instruction?.kind === "branch");
  if (!isPicked || !test) return own;
  const tested = inputsOf(statement, test);
  return own.length > 0 ? [...own, ...tested.map(minor)] : tested;
}
