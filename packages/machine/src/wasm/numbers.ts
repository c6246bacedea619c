import { I64_TRUNC_SAT_F64_S, Op, ValueType } from "./binary";

/**
 * What JavaScript's one kind of number is known to be. `whole` is any integer, such as an exact sum
 * or product of two `int`s. A boolean is an `int`.
 */
export type NumberType = "int" | "unsigned" | "whole" | "double";

/** The first letter of a variable tells its type. One with any other letter is an `int`. */
export const INITIALS = { int: "t", whole: "x", double: "d" } as const;

export type VariableType = keyof typeof INITIALS;

export function typeOfVariable([initial]: string): VariableType {
  return initial === INITIALS.whole ? "whole" : initial === INITIALS.double ? "double" : "int";
}

export const VALUE_TYPES: Readonly<Record<NumberType, number>> = {
  int: ValueType.i32,
  unsigned: ValueType.i32,
  whole: ValueType.i64,
  double: ValueType.f64,
};

const DOUBLE_TO_INT = [...I64_TRUNC_SAT_F64_S, Op.i32WrapI64];

/** From one type to another. A number becomes an `int` as it does under `|0`. */
export const CONVERSIONS: Readonly<Record<NumberType, Record<NumberType, readonly number[]>>> = {
  int: { int: [], unsigned: [], whole: [Op.i64ExtendI32S], double: [Op.f64ConvertI32S] },
  unsigned: { int: [], unsigned: [], whole: [Op.i64ExtendI32U], double: [Op.f64ConvertI32U] },
  whole: {
    int: [Op.i32WrapI64],
    unsigned: [Op.i32WrapI64],
    whole: [],
    double: [Op.f64ConvertI64S],
  },
  double: { int: DOUBLE_TO_INT, unsigned: DOUBLE_TO_INT, whole: I64_TRUNC_SAT_F64_S, double: [] },
};

type ByType = Readonly<Record<NumberType, number>>;

export const COMPARISONS = new Map<string, ByType>([
  ["===", { int: 0x46, unsigned: 0x46, whole: 0x51, double: 0x61 }],
  ["!==", { int: 0x47, unsigned: 0x47, whole: 0x52, double: 0x62 }],
  ["<", { int: 0x48, unsigned: 0x49, whole: 0x53, double: 0x63 }],
  [">", { int: 0x4a, unsigned: 0x4b, whole: 0x55, double: 0x64 }],
  ["<=", { int: 0x4c, unsigned: 0x4d, whole: 0x57, double: 0x65 }],
  [">=", { int: 0x4e, unsigned: 0x4f, whole: 0x59, double: 0x66 }],
]);

export const ARITHMETIC = new Map<string, ByType>([
  ["+", { int: Op.i32Add, unsigned: Op.i32Add, whole: Op.i64Add, double: Op.f64Add }],
  ["-", { int: Op.i32Sub, unsigned: Op.i32Sub, whole: Op.i64Sub, double: Op.f64Sub }],
  ["*", { int: Op.i32Mul, unsigned: Op.i32Mul, whole: Op.i64Mul, double: Op.f64Mul }],
  ["/", { int: Op.i32DivS, unsigned: Op.i32DivU, whole: Op.i64DivS, double: Op.f64Div }],
  ["%", { int: Op.i32RemS, unsigned: Op.i32RemU, whole: Op.i64RemS, double: Op.unreachable }],
]);

export const BITWISE = new Map<string, number>([
  ["&", Op.i32And],
  ["|", Op.i32Or],
  ["^", Op.i32Xor],
  ["<<", Op.i32Shl],
  [">>", Op.i32ShrS],
  [">>>", Op.i32ShrU],
]);
