import type { LongOperation } from "../checks/wide-arithmetic";
import { Op } from "./binary";
import type { NumberType } from "./numbers";

/** A function that is a few instructions here. Each operand is followed by its own `code`. */
export interface Intrinsic {
  readonly operands: readonly { readonly type: NumberType; readonly code: readonly number[] }[];
  readonly result: NumberType;
}

const operand = (type: NumberType, ...code: number[]): Intrinsic["operands"][number] => ({
  type,
  code,
});

/** Takes the low and the high half of each of two longs. */
function onLongs(operation: number): Intrinsic {
  const low = operand("int", Op.i64ExtendI32U);
  const join = [Op.i64ExtendI32U, Op.i64Const, 32, Op.i64Shl, Op.i64Or];
  return {
    operands: [low, operand("int", ...join), low, operand("int", ...join, operation)],
    result: "whole",
  };
}

const LONG_OPERATIONS: Record<LongOperation, Intrinsic> = {
  longProduct: onLongs(Op.i64Mul),
  longQuotient: onLongs(Op.i64DivS),
  longRemainder: onLongs(Op.i64RemS),
  longShiftLeft: onLongs(Op.i64Shl),
  longShiftRight: onLongs(Op.i64ShrS),
  unsignedQuotient: onLongs(Op.i64DivU),
  unsignedRemainder: onLongs(Op.i64RemU),
  unsignedShiftRight: onLongs(Op.i64ShrU),
};

export const INTRINSICS = new Map<string, Intrinsic>([
  ...Object.entries(LONG_OPERATIONS),
  ["highOf", { operands: [operand("whole", Op.i64Const, 32, Op.i64ShrS)], result: "whole" }],
  ["Math.imul", { operands: [operand("int"), operand("int", Op.i32Mul)], result: "int" }],
  ["Math.abs", { operands: [operand("double", Op.f64Abs)], result: "double" }],
  [
    "Math.fround",
    { operands: [operand("double", Op.f32DemoteF64, Op.f64PromoteF32)], result: "double" },
  ],
]);
