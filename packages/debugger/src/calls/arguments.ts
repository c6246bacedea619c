import {
  contentsOf,
  isVarying,
  rangeOf,
  resolve,
  sizeOf,
  summarise,
  targetOf,
  writtenParameters,
} from "@mazestep/recorder";
import type { Datum, Frame, Local, Pointer, Reader, Recording, Target } from "@mazestep/recorder";
import { isLinked } from "../recursion/data";

export interface Argument {
  readonly name: string;
  /** A pointer to a node is named by what the node holds: `→50`. */
  readonly value: string;
  /** True for a reference too. */
  readonly isPointer: boolean;
  /** What a pointer leads to, where `value` does not say it: `{3, 1, 2}`. */
  readonly target: string | null;
}

/** An argument that holds more values than this is never said to be the same as another. */
const MAX_COMPARED = 256;

/** A longer argument would crowd out the others. */
export const MAX_ARGUMENT = 22;

/** What a pointer leads to, up to the end of its block. Null if that is nothing alive. */
function pointee(reader: Reader, { type, address }: Datum): Datum | null {
  if (type.kind !== "pointer" || ["void", "function"].includes(type.target.kind)) return null;
  const range = reader.follow(address);
  const length = Math.floor(range.size / sizeOf(type.target));
  if (!(length >= 1 && length < Infinity)) return null;
  const whole = { kind: "array", element: type.target, length } as const;
  return { type: length === 1 ? type.target : whole, address: range.address };
}

/** `.left`, of `#1.left`. Empty unless the target is a member of the first struct in a heap block. */
export const memberPathIn = ({ kind, path }: Target): string =>
  (kind === "block" && /^(?:\[0\])?(\..+)$/.exec(path)?.[1]) || "";

/** Null unless it is a pointer that has been set, and leads somewhere. */
function targetIn(reader: Reader, datum: Datum): Target | null {
  const { type } = datum;
  const isSet = type.kind === "pointer" && reader.isInitialised(datum);
  return isSet ? targetOf(reader, type.target, reader.scalar(datum)) : null;
}

/** What the heap block round the address holds, if that is one thing. */
function onlyElementAt(reader: Reader, address: number): Datum | null {
  const block = reader.blockAt(address);
  const type = block && contentsOf(block).type;
  return block && type?.kind === "array" && type.length === 1
    ? { type: type.element, address: block.start }
    : null;
}

/** A block's number means nothing to a class, so a struct in the heap goes by its first value. */
function pointerText(reader: Reader, target: Target, pointed: Datum | null): string {
  const { kind, name, path } = target;
  if (kind === "text") return name;
  if (kind !== "block") {
    // As the caller could have written it.
    const isWholeArray = pointed?.type.kind === "array" && kind !== "element" && path === "";
    return isWholeArray ? name : `&${name}${path}`;
  }
  const member = memberPathIn(target);
  const owner = member && pointed ? onlyElementAt(reader, pointed.address) : pointed;
  const isValue = (datum: Datum): boolean => resolve(reader, datum).datum.type.kind !== "pointer";
  const members = owner ? resolve(reader, owner).members : [];
  const [, first] = members.find(([, each]) => isValue(each)) ?? [];
  return first ? `→${summarise(reader, first)}${member}` : `→${name}${path}`;
}

function described(reader: Reader, given: Datum): Pick<Argument, "value" | "target"> {
  const { datum } = resolve(reader, given);
  const target = targetIn(reader, datum);
  if (!target) return { value: summarise(reader, datum), target: null };
  const pointed = pointee(reader, datum);
  const value = pointerText(reader, target, pointed);
  const contents = pointed && summarise(reader, pointed);
  return { value, target: value === contents ? null : contents };
}

/** A summary in which a pointer to a node is written as it is in a call. */
export function briefOf(reader: Reader, given: Datum): string {
  const { datum } = resolve(reader, given);
  const target = targetIn(reader, datum);
  return target?.kind === "block"
    ? pointerText(reader, target, pointee(reader, datum))
    : summarise(reader, given);
}

/** `this` tells one call from another only where it is a node. */
export const shownParameters = ({ code }: Frame): Local[] =>
  writtenParameters(code).filter(({ name, type }) => name !== "this" || isLinked(type));

/** The global or local of `main` that was first to point to the start of this pointer's block. */
function holderOf(reader: Reader, pointer: Datum): string | null {
  const { main, statics } = reader.program;
  const frame = { code: main, address: reader.state.layout.stackStart, depth: 1, entered: 1 };
  const { block } = reader.pointer(pointer);
  const holders = [...statics.filter(({ owner }) => !owner), ...main.locals].flatMap((each) => {
    const datum = each.type.kind === "pointer" ? reader.local(frame, each) : null;
    const held = datum && reader.isInitialised(datum) ? reader.pointer(datum) : null;
    const isHolder = held?.block === block && held.address === reader.block(block)?.start;
    return datum && isHolder ? { name: each.name, since: reader.lastWrite(rangeOf(datum)) } : [];
  });
  return holders.sort((a, b) => a.since - b.since).at(0)?.name ?? null;
}

export function argumentOf(reader: Reader, frame: Frame, parameter: Local): Argument {
  const { type } = parameter;
  const datum = reader.local(frame, parameter);
  const isPointer = type.kind === "pointer";
  const { value, target } = described(reader, datum);
  const argument = { name: parameter.name ?? "", value, target, isPointer };
  const [isInHeap, index] = /^→#\d+(\[\d+\])?$/.exec(argument.value) ?? [];
  const holder =
    isInHeap && isPointer && !type.implicit && !isLinked(type) && holderOf(reader, datum);
  if (holder) return { ...argument, value: index ? `&${holder}${index}` : holder };
  if (!isPointer || type.implicit !== "reference" || argument.value.length <= MAX_ARGUMENT)
    return argument;
  // A reference to much goes by the variable that it stands for, as a pointer to an array does.
  const owner = reader.variableAt(resolve(reader, datum).datum.address);
  const isWhole = owner !== null && sizeOf(owner.whole.type) === sizeOf(type.target);
  return { ...argument, value: isWhole ? owner.name : argument.name, target: argument.value };
}

export function argumentsOf(reader: Reader, frame: Frame): Argument[] {
  return shownParameters(frame).map((parameter) => argumentOf(reader, frame, parameter));
}

/**
 * As `argumentsOf`, for many calls at one instant. A recursion hands the same pointer down through
 * all of its calls, and that is described once.
 */
export function argumentReader(reader: Reader): (frame: Frame) => Argument[] {
  const latest = new Map<Local, Pointer & { argument: Argument }>();
  function read(frame: Frame, parameter: Local): Argument {
    const { type } = parameter;
    const own = { type, address: reader.addressOf(frame, parameter) };
    const isShareable = type.kind === "pointer" && !isVarying(type) && reader.isInitialised(own);
    if (!isShareable) return argumentOf(reader, frame, parameter);
    const { address, block } = reader.pointer(own);
    const known = latest.get(parameter);
    if (known?.address === address && known.block === block) return known.argument;
    const argument = argumentOf(reader, frame, parameter);
    latest.set(parameter, { address, block, argument });
    return argument;
  }
  return (frame) => shownParameters(frame).map((parameter) => read(frame, parameter));
}

/** The result, written as an argument is. Null for a function that has none. */
export function briefResultOf(reader: Reader, frame: Frame): string | null {
  return reader.hasResult(frame) ? described(reader, reader.resultOf(frame)).value : null;
}

/** A step shows the same calls as the one before, so a few hundred cover the panes. */
const KEPT_CALLS = 512;
const passedIn = new WeakMap<Recording, Map<number, readonly string[]>>();

/** For each parameter that the call has assigned to, the value that it was passed. Else null. */
export function overwritten(recording: Recording, reader: Reader, frame: Frame): (string | null)[] {
  const { entered } = frame;
  const isWritten = shownParameters(frame).map((each) => {
    const range = { address: reader.addressOf(frame, each), size: sizeOf(each.type) };
    return reader.lastWrite(range) > entered;
  });
  if (!isWritten.includes(true)) return isWritten.map(() => null);
  const known = passedIn.get(recording) ?? new Map<number, readonly string[]>();
  if (known.size >= KEPT_CALLS) known.clear();
  const passed =
    known.get(entered) ??
    recording.read(entered, (then) => argumentsOf(then, frame).map(({ value }) => value));
  passedIn.set(recording, known.set(entered, passed));
  return isWritten.map((is, i) => (is ? passed[i] : null));
}

/**
 * Equal for two calls of one function with the same arguments. A pointer or a reference is the same
 * if it leads to the same place. Null if there is nothing to compare, or too much.
 */
export function signatureOf(reader: Reader, frame: Frame): string | null {
  const { code } = frame;
  const queue = writtenParameters(code).map((each): Datum => {
    const isReference = each.type.kind === "pointer" && each.type.implicit === "reference";
    if (!isReference) return reader.local(frame, each);
    return { type: { kind: "pointer", target: each.type }, address: reader.addressOf(frame, each) };
  });
  const values: string[] = [];
  let isAllNull = true;
  for (const given of queue) {
    const { datum, elements, members } = resolve(reader, given);
    if (queue.length + (elements?.count ?? 0) > MAX_COMPARED) return null;
    if (elements) {
      for (let i = 0; i < elements.count; i++) queue.push(elements.at(i));
      values.push(`[${elements.count}]`);
    } else if (datum.type.kind === "struct") {
      if (datum.type.record.isOpaque) return null;
      queue.push(...members.map(([, each]) => each));
    } else values.push(reader.isInitialised(datum) ? String(reader.scalar(datum)) : "?");
    isAllNull &&= datum.type.kind === "pointer" && values.at(-1) === "0";
  }
  return isAllNull ? null : `${reader.program.functions.indexOf(code)} ${values.join()}`;
}
