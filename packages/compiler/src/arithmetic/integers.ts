import type { IntegerType } from "../program/types";

function integer(name: string, size: IntegerType["size"], signed: boolean): IntegerType {
  return { kind: "integer", name, size, signed };
}

export const BOOL = integer("_Bool", 1, false);
export const CHAR = integer("char", 1, true);
export const SIGNED_CHAR = integer("signed char", 1, true);
export const UNSIGNED_CHAR = integer("unsigned char", 1, false);
export const SHORT = integer("short", 2, true);
export const UNSIGNED_SHORT = integer("unsigned short", 2, false);
export const INT = integer("int", 4, true);
export const UNSIGNED_INT = integer("unsigned int", 4, false);
export const LONG = integer("long", 8, true);
export const UNSIGNED_LONG = integer("unsigned long", 8, false);
export const LONG_LONG = integer("long long", 8, true);
export const UNSIGNED_LONG_LONG = integer("unsigned long long", 8, false);
export const SIZE: IntegerType = { ...UNSIGNED_LONG, alias: "size_t" };

/** The types that arithmetic happens in, by rank, each signed one before its unsigned twin. */
export const PROMOTED = [INT, UNSIGNED_INT, LONG, UNSIGNED_LONG, LONG_LONG, UNSIGNED_LONG_LONG];

/** The value that converting to the type gives. */
export function wrap(value: bigint, type: IntegerType): bigint {
  if (type.name === BOOL.name) return value === 0n ? 0n : 1n;
  const bits = type.size * 8;
  return type.signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
}

export function fits(value: bigint, type: IntegerType): boolean {
  return wrap(value, type) === value;
}

export function promoted(type: IntegerType): IntegerType {
  return PROMOTED.find(({ name }) => name === type.name) ?? INT;
}

/** The usual arithmetic conversions. */
export function commonType(left: IntegerType, right: IntegerType): IntegerType {
  const ranks = [left, right].map((type) => PROMOTED.indexOf(promoted(type)));
  const higher = PROMOTED[Math.max(...ranks)];
  const lower = PROMOTED[Math.min(...ranks)];
  return higher === LONG_LONG && lower === UNSIGNED_LONG ? UNSIGNED_LONG_LONG : higher;
}
