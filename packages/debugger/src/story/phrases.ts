// Values and calls as a sentence names them, in no language.
import { contentsOf, membersOf, summarise, summariseScalar } from "@mazestep/recorder";
import { pointerIn, targetOf, typeName, UNINITIALISED } from "@mazestep/recorder";
import type { CType, Datum, Frame, Local, Pointer, Reader, Recording } from "@mazestep/recorder";
import { isLinked } from "../recursion/data";
import { argumentOf, MAX_ARGUMENT, memberPathIn, shownParameters } from "../calls/arguments";

export interface CallPhrase {
  readonly name: string;
  readonly arguments: readonly { readonly name: string; readonly value: string }[];
}

/** A node goes by its type and its first value, as `Node 30`. */
function nodeAt(reader: Reader, { address, block: id }: Pointer, target?: CType): string | null {
  const block = reader.block(id);
  if (!block?.heap || block.heap.isHidden || block.start !== address) return null;
  const { type } = contentsOf(block, target);
  if (type.kind !== "array" || type.length !== 1 || type.element.kind !== "struct") return null;
  const [, key] =
    membersOf({ type: type.element, address }).find(([, each]) => !isLinked(each.type)) ?? [];
  const label = key && block.isAlive && isLinked(type) ? summarise(reader, key) : UNINITIALISED;
  const isReadable = /^[^?{→]{1,16}$/.test(label);
  const tag = typeName(type.element).replace(/^(?:struct|class) /, "");
  return `${/^\w+$/.test(tag) ? `${tag} ` : ""}${isReadable ? label : `#${block.heap.serial}`}`;
}

/** What a pointer leads to: `NULL`, `Node 30`, `Node 30.left`, `a[2]`, `"text"` or `#2`. */
export function targetText(reader: Reader, bits: bigint, target?: CType): string {
  const type = { kind: "pointer", target: target ?? { kind: "void" } } as const;
  const found = targetOf(reader, type.target, bits);
  if (!found) return summariseScalar(reader, type, bits);
  const pointer = pointerIn(bits);
  const member = memberPathIn(found);
  const start = member ? reader.block(pointer.block)?.start : undefined;
  const node =
    start === undefined
      ? nodeAt(reader, pointer, target)
      : nodeAt(reader, { ...pointer, address: start });
  return node === null ? found.name + found.path : node + member;
}

export function bitsText(reader: Reader, type: CType, bits: bigint): string {
  return type.kind === "pointer"
    ? targetText(reader, bits, type.target)
    : summariseScalar(reader, type, bits);
}

/** A smart pointer as the pointer in it. */
export function asPointer(datum: Datum): Datum {
  const type = datum.type.kind === "struct" && datum.type.record.pointer;
  return type ? { ...datum, type } : datum;
}

export function valueText(reader: Reader, given: Datum): string {
  const datum = asPointer(given);
  const { type } = datum;
  const isPointer = type.kind === "pointer" && !type.implicit && reader.isInitialised(datum);
  return isPointer
    ? targetText(reader, reader.scalar(datum), type.target)
    : summarise(reader, datum);
}

export function resultText(reader: Reader, frame: Frame): string | null {
  return reader.hasResult(frame) ? valueText(reader, reader.resultOf(frame)) : null;
}

/** As the call tree has it. One that is long, or only a block's number, goes by its parameter. */
function argumentText(reader: Reader, frame: Frame, parameter: Local): string {
  const { name, value } = argumentOf(reader, frame, parameter);
  return value.length > MAX_ARGUMENT || /^(?:&?\{…\}|→#\d+)$/.test(value) ? name || "…" : value;
}

/** A call with its arguments as they were passed, though it may have assigned to them since. */
export function phraseOf(recording: Recording, reader: Reader, frame: Frame): CallPhrase {
  const parameters = shownParameters(frame).filter(({ name }) => name !== "this");
  const read = (from: Reader): CallPhrase["arguments"] =>
    parameters.map((each) => ({ name: each.name ?? "…", value: argumentText(from, frame, each) }));
  const isPlain = parameters.every(
    (each) =>
      (each.type.kind === "integer" || each.type.kind === "float") &&
      reader.lastWrite({ address: reader.addressOf(frame, each), size: 1 }) <= frame.entered,
  );
  const values = isPlain ? read(reader) : recording.read(frame.entered, read);
  return { name: frame.code.name, arguments: values };
}

function textOf({ name, arguments: values }: CallPhrase): string {
  return `${name}(${values.map(({ value }) => value).join(", ")})`;
}

export function callName(recording: Recording, reader: Reader, frame: Frame): string {
  return textOf(phraseOf(recording, reader, frame));
}
