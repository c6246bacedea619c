import { CHAR } from "../../arithmetic/integers";
import type { Findings } from "../../finding";
import { siteOf, textOf, type Span } from "../../lex/source-text";
import { inMegabytes, MAX_OBJECT_SIZE } from "../../limits";
import type { Static, StaticPointer } from "../../program/program";
import { sizeOf, type CType } from "../../program/types";
import { constantOf, noteConstant } from "../expressions/constants";
import type { Part, Unfinished } from "../tree";
import { isConst } from "../type-rules";

/** An offset this far from its object is outside every block, and still fits the machine's sums. */
const FARTHEST = 2n ** 30n;

export function newStatic(
  name: string | null,
  type: CType,
  span: Span,
  owner: string | null = null,
): Unfinished<Static> {
  const contents = { isReadOnly: isConst(type), bytes: new Uint8Array(), pointers: [] };
  return {
    storage: "static",
    name: span.source.isSystem ? null : name,
    type,
    at: siteOf(span),
    owner,
    ...contents,
  };
}

const defined = new WeakSet<Static>();

/** False for a variable that so far is only declared. */
export function hasStorage(variable: Static): boolean {
  return defined.has(variable);
}

/** The program's static storage, and what it holds at the start. */
export class Statics {
  /** The ones that the user declared. The rest enter the program only if its code needs them. */
  readonly named: Static[] = [];
  private readonly strings = new Map<string, Unfinished<Static>>();
  private size = 0;

  constructor(private readonly findings: Findings) {}

  /** Equal literals are one object, as in gcc. */
  string(bytes: Uint8Array, span: Span): Unfinished<Static> {
    const key = bytes.join();
    const type: CType = { kind: "array", element: CHAR, length: bytes.length };
    const variable = this.strings.get(key) ?? { ...newStatic(null, type, span), bytes };
    variable.isReadOnly = true;
    this.strings.set(key, variable);
    return variable;
  }

  /** Gives the variable its storage. Its type is complete. */
  define(variable: Unfinished<Static>, parts: readonly Part[], span: Span): void {
    this.size += sizeOf(variable.type);
    if (this.size > MAX_OBJECT_SIZE) {
      throw this.findings.fatal("statics-too-large", span, { limit: inMegabytes(MAX_OBJECT_SIZE) });
    }
    defined.add(variable);
    if (variable.name !== null) this.named.push(variable);
    const bytes = new Uint8Array(
      parts.reduce((end, { offset, size }) => Math.max(end, offset + size), 0),
    );
    const view = new DataView(bytes.buffer);
    const pointers: StaticPointer[] = [];
    for (const { offset, size, value, bits } of parts) {
      if (value.type.kind === "array" && value.kind === "variable") {
        if (value.variable.storage === "static")
          bytes.set(value.variable.bytes.subarray(0, size), offset);
        continue;
      }
      const constant = constantOf(value);
      if (!constant)
        throw this.findings.refuse("not-constant", value.span, { text: textOf(value.span) });
      noteConstant(variable, value);
      if (constant.base)
        pointers.push({ offset, target: constant.base, targetOffset: near(constant.value) });
      else if (bits) writeBits(bytes, 8 * offset + bits.offset, bits.width, constant.value);
      else write(view, offset, size, constant.value);
    }
    variable.bytes = bytes;
    variable.pointers = pointers;
  }
}

function near(offset: bigint): number {
  return Number(offset > FARTHEST || offset < -FARTHEST ? FARTHEST : offset);
}

function write(view: DataView, offset: number, size: number, value: bigint): void {
  if (size === 16) view.setBigInt64(offset + 8, value >> 64n, true);
  if (size >= 8) view.setBigInt64(offset, value, true);
  else if (size === 4) view.setInt32(offset, Number(value), true);
  else if (size === 2) view.setInt16(offset, Number(value), true);
  else view.setInt8(offset, Number(value));
}

function writeBits(bytes: Uint8Array, start: number, width: number, value: bigint): void {
  for (let i = 0; i < width; i++) {
    bytes[(start + i) >> 3] |= Number((value >> BigInt(i)) & 1n) << ((start + i) & 7);
  }
}
