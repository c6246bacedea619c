import { INT, elementsOf, sizeOf } from "@mazestep/recorder";
import type { Datum, Reader, Sequence } from "@mazestep/recorder";
import { elementType } from "./ways";

/** The `int` that counts a container's elements. */
export function countOfContainer({ type, address }: Datum): Datum | null {
  const offset = type.kind === "struct" ? (type.record.elements?.countOffset ?? null) : null;
  return offset === null ? null : { type: INT, address: address + offset };
}

/** The elements of an array, of a container, or of a live block from a pointer on. */
export function sequenceOf(reader: Reader, datum: Datum | null): Sequence | null {
  const element = datum && elementType(datum.type);
  const stride = element ? sizeOf(element) : 0;
  if (!datum || !element || stride === 0) return null;
  if (datum.type.kind !== "pointer") return elementsOf(reader, datum);
  const { address, size } = reader.follow(datum.address);
  const length = Math.floor(size / stride);
  return elementsOf(reader, { type: { kind: "array", element, length }, address });
}
