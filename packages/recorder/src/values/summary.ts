import { sizeOf, type CType } from "@mazestep/compiler";
import { pathWithin, type Block, type Pointer } from "@mazestep/machine";
import { elementOf, type Datum } from "./datum";
import { decodeScalar, type Reader } from "./reader";

const UNINITIALISED = "?";

/** A summary is for a glance; the tree of values has the rest. */
const MAX_PARTS = 6;
const MAX_CHARACTERS = 32;

/** Some bytes and their shadow: memory now, or what a write replaced. */
export interface Bytes {
  readonly bytes: Uint8Array;
  readonly shadow: Uint8Array;
}

const isCharacter = (type: CType): boolean => type.kind === "integer" && type.name === "char";

/** A heap block as an array of what it was allocated to hold. */
export function contentsOf(block: Block, pointee?: CType): Datum {
  const byte: CType = { kind: "integer", name: "unsigned char", size: 1, signed: false };
  const known = [block.heap?.call.allocates, pointee].find(
    (type) => type && type.kind !== "void" && sizeOf(type) > 0,
  );
  const element = known ?? byte;
  const length = Math.floor(block.size / sizeOf(element));
  return { type: { kind: "array", element, length }, address: block.start };
}

/** A value in a few characters, in no language: `9`, `'#'`, `(4,5)`, `→ path`, `→ #2[3]`. */
export function summarise(
  reader: Reader,
  datum: Datum,
  source: Bytes = reader.state.memory,
): string {
  const { type, address } = datum;
  const part = (each: Datum): string => summarise(reader, each, source);
  if (type.kind === "struct") {
    const members = type.record.members ?? [];
    const parts = members
      .slice(0, MAX_PARTS)
      .map((each) => part({ type: each.type, address: address + each.offset }));
    const isPair = members.length === 2 && members.every((each) => each.type.kind === "integer");
    return isPair ? `(${parts.join(",")})` : braced(parts, members.length);
  }
  if (type.kind === "array") {
    const length = type.length ?? 0;
    if (isCharacter(type.element) && source.shadow[address] === 0)
      return quoted(source, address, length);
    if (type.element.kind === "array") return "{…}";
    const count = Math.min(length, MAX_PARTS);
    return braced(
      Array.from({ length: count }, (_, i) => part(elementOf(type.element, address, i))),
      length,
    );
  }
  if (source.shadow.subarray(address, address + sizeOf(type)).some(Boolean)) return UNINITIALISED;
  return summariseScalar(reader, type, decodeScalar(source.bytes, address, type));
}

export function summariseScalar(reader: Reader, type: CType, value: bigint): string {
  if (type.kind === "pointer") {
    const pointer = {
      address: Number(BigInt.asIntN(32, value)),
      block: Number(BigInt.asIntN(32, value >> 32n)),
    };
    return value === 0n ? "NULL" : `→ ${targetName(reader, pointer, type.target)}`;
  }
  if (type.kind !== "integer") return "";
  for (const [name, each] of type.enumerators ?? []) if (each === value) return name;
  const isPrintable = isCharacter(type) && value >= 32n && value < 127n;
  return isPrintable ? `'${String.fromCharCode(Number(value))}'` : String(value);
}

function targetName(reader: Reader, pointer: Pointer, target: CType): string {
  const block = reader.block(pointer.block);
  if (!block) return `0x${(pointer.address >>> 0).toString(16)}`;
  const offset = pointer.address - block.start;
  const { variable, heap } = block;
  if (variable?.name === null) {
    const isString = isCharacter(target) && offset >= 0 && offset < block.size;
    return isString ? quoted(reader.state.memory, pointer.address, block.size - offset) : "{…}";
  }
  const whole = variable?.type ?? contentsOf(block, target).type;
  const path = offset === 0 ? "" : pathWithin(whole, offset, sizeOf(target));
  return (variable?.name ?? `#${heap?.serial}`) + path;
}

function braced(parts: readonly string[], total: number): string {
  return `{${[...parts, ...(total > parts.length ? ["…"] : [])].join(", ")}}`;
}

function quoted({ bytes }: Bytes, address: number, length: number): string {
  const start = bytes.subarray(address, address + Math.min(length, MAX_CHARACTERS));
  const end = start.indexOf(0);
  const text = JSON.stringify(new TextDecoder().decode(end < 0 ? start : start.subarray(0, end)));
  return end < 0 && length > MAX_CHARACTERS ? `${text}…` : text;
}
