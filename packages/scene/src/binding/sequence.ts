import { sizeOf, type CType, type Datum, type Reader } from "@mazestep/recorder";
import { elementType, integerIn } from "./ways";

/** The elements of an array, of a container, or of a block from a pointer on. */
export interface Sequence {
  readonly element: CType;
  readonly length: number;
  addressOf(index: number): number;
}

const INT: CType = { kind: "integer", name: "int", size: 4, signed: true };

/** The `int` that counts a container's elements. */
export function countOfContainer({ type, address }: Datum): Datum | null {
  const elements = type.kind === "struct" ? type.record.elements : undefined;
  return elements ? { type: INT, address: address + elements.countOffset } : null;
}

/** Whatever the memory holds, no element lies outside a live block. */
export function sequenceOf(reader: Reader, datum: Datum | null): Sequence | null {
  const element = datum && elementType(datum.type);
  const stride = element ? sizeOf(element) : 0;
  if (!datum || !element || stride === 0) return null;
  const { type, address } = datum;
  const inARow = (start: number, length: number): Sequence => ({
    element,
    length: Math.max(0, Math.floor(length)),
    addressOf: (index) => start + index * stride,
  });
  if (type.kind === "array") return inARow(address, type.length ?? 0);

  const elements = type.kind === "struct" ? type.record.elements : undefined;
  const items = reader.follow(address + (elements?.itemsOffset ?? 0));
  if (!elements) return inARow(items.address, items.size / stride);
  const count = integerIn(reader, countOfContainer(datum)) ?? 0;
  const { chunks } = elements;
  if (!chunks) return inARow(items.address, Math.min(count, items.size / stride));

  const first = integerIn(reader, { type: INT, address: address + chunks.firstOffset }) ?? 0;
  const isSound = count >= 0 && first >= 0 && first + count <= (items.size / 8) * chunks.length;
  return {
    element,
    length: isSound ? count : 0,
    addressOf(index) {
      const at = items.address + 8 * Math.floor((first + index) / chunks.length);
      const chunk = reader.pointer({ type: INT, address: at });
      return chunk.address + ((first + index) % chunks.length) * stride;
    },
  };
}
