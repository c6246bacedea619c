// A bit-field is read by shifting the integer that holds it, and written by masking.
import type { Operator, Place, Scalar, Value } from "../program/code";
import { sizeOf, type Bits, type CType } from "../program/types";
import { scalarOf } from "./builder";
import { converted } from "./values";

function operation(operator: Operator, left: Value, right: Value, place: Place): Value {
  const scalar = left.scalar as "i32" | "u32" | "i64" | "u64";
  return { kind: "arithmetic", scalar, operator, left, right, mention: place.mention };
}

function literal(value: bigint | number, scalar: Scalar): Value {
  return { kind: "constant", scalar, value: BigInt(value) };
}

/** What is in a scalar's place, or in some bits of it. */
export function loaded(place: Place, type: CType, bits: Bits | undefined): Value {
  const scalar = scalarOf(type);
  const whole: Value = { kind: "load", scalar, place };
  if (!bits) return whole;
  const size = sizeOf(type) === 8 ? 64 : 32;
  const above = literal(size - bits.offset - bits.width, "i32");
  const raised = operation("<<", converted(whole, `u${size}`), above, place);
  const signed = converted(raised, scalar.startsWith("i") ? `i${size}` : `u${size}`);
  return converted(operation(">>", signed, literal(size - bits.width, "i32"), place), scalar);
}

/** What the place must hold for those bits of it to have the value. */
export function merged(place: Place, type: CType, bits: Bits, value: Value): Value {
  const scalar = scalarOf(type);
  const size = sizeOf(type) === 8 ? 64 : 32;
  const wide = `u${size}` as const;
  const mask = ((1n << BigInt(bits.width)) - 1n) << BigInt(bits.offset);
  const old = converted({ kind: "load", scalar, place, isTrusted: true }, wide);
  const kept = operation("&", old, literal(BigInt.asUintN(size, ~mask), wide), place);
  const moved = operation("<<", converted(value, wide), literal(bits.offset, "i32"), place);
  return converted(
    operation("|", kept, operation("&", moved, literal(mask, wide), place), place),
    scalar,
  );
}
