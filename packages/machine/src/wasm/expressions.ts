import type { PlacedArray } from "./arrays";
import { Op, pushSigned, pushUnsigned, ValueType } from "./binary";
import type { Body } from "./body";
import { INTRINSICS } from "./intrinsics";
import { ARITHMETIC, BITWISE, COMPARISONS, CONVERSIONS } from "./numbers";
import { typeOfVariable, VALUE_TYPES, type NumberType } from "./numbers";
import type { Binary, Call, Choice, Element, Expression } from "./syntax";

/** Holds the left side of `||` for a moment. No generated name is like it. */
const SPARE = "#";

const isInt = (value: number): boolean => Object.is(value, value | 0);

const isAtLeast = (least: number, node: Expression): boolean =>
  node.kind === "number" && isInt(node.value) && node.value >= least;

function typeOf(b: Body, node: Expression): NumberType {
  switch (node.kind) {
    case "number":
      return isInt(node.value) ? "int" : "double";
    case "variable":
      return typeOfVariable(node.name);
    case "element":
      return b.array(node.array).type;
    case "call":
      return INTRINSICS.get(node.name)?.result ?? "int";
    case "unary":
      return node.operator === "+" ? "double" : "int";
    case "choice":
      return commonType(b, node.yes, node.no);
    case "binary":
      if (!ARITHMETIC.has(node.operator)) return node.operator === ">>>" ? "unsigned" : "int";
      return commonType(b, node.left, node.right) === "double" ? "double" : "whole";
  }
}

/** The narrowest type that holds both. */
function commonType(b: Body, one: Expression, other: Expression): NumberType {
  const first = typeOf(b, one);
  const second = typeOf(b, other);
  if (first === second || (first === "unsigned" && isAtLeast(0, other))) return first;
  return first === "double" || second === "double" ? "double" : "whole";
}

/** Leaves the value on the stack, as the type that is wanted. */
export function emitAs(b: Body, node: Expression, wanted: NumberType): void {
  const type = emitNear(b, node, wanted);
  if (type !== wanted) b.code.push(...CONVERSIONS[type][wanted]);
}

/** The same as the type that comes cheapest, which it returns. */
function emitNear(b: Body, node: Expression, wanted: NumberType): NumberType {
  switch (node.kind) {
    case "number":
      return emitNumber(b, node.value, wanted);
    case "variable":
      b.local(Op.localGet, node.name);
      return typeOfVariable(node.name);
    case "element":
      return emitLoad(b, node);
    case "call":
      return emitCall(b, node, true);
    case "unary":
      emitAs(b, node.operand, typeOf(b, node));
      if (node.operator === "!") b.code.push(Op.i32Eqz);
      return typeOf(b, node);
    case "choice":
      return emitChoice(b, node, wanted);
    case "binary":
      return emitBinary(b, node, wanted);
  }
}

function emitNumber(b: Body, value: number, wanted: NumberType): NumberType {
  if (wanted === "double" || !isInt(value)) {
    b.code.push(Op.f64Const, ...new Uint8Array(Float64Array.of(value).buffer));
    return "double";
  }
  b.code.push(wanted === "whole" ? Op.i64Const : Op.i32Const);
  pushSigned(b.code, value);
  return wanted;
}

function emitBinary(b: Body, node: Binary, wanted: NumberType): NumberType {
  const { operator, left, right } = node;
  const operate = (type: NumberType, operation: number): void => {
    emitAs(b, left, type);
    emitAs(b, right, type);
    b.code.push(operation);
  };
  const arithmetic = ARITHMETIC.get(operator);
  if (arithmetic) {
    const type = arithmeticType(b, node, wanted);
    operate(type, arithmetic[type]);
    return type;
  }
  const comparison = COMPARISONS.get(operator);
  const bitwise = BITWISE.get(operator);
  if (comparison) {
    const type = commonType(b, left, right);
    operate(type, comparison[type]);
  } else if (!bitwise) emitLogical(b, node);
  else if (operator !== "&" && right.kind === "number" && right.value === 0) emitAs(b, left, "int");
  else operate("int", bitwise);
  return operator === ">>>" ? "unsigned" : "int";
}

/** Integers are divided only under `|0`, and never by zero. */
function arithmeticType(b: Body, node: Binary, wanted: NumberType): NumberType {
  const type = commonType(b, node.left, node.right);
  if (type === "double") return type;
  if (node.operator === "%") return type;
  // The least `int` over -1 would trap in 32 bits.
  if (node.operator === "/") return type === "int" && !isAtLeast(1, node.right) ? "whole" : type;
  return wanted === "int" ? wanted : "whole";
}

function emitLogical(b: Body, { operator, left, right }: Binary): void {
  emitAs(b, left, "int");
  if (operator === "||") b.local(Op.localTee, SPARE);
  b.open(Op.if, ValueType.i32);
  if (operator === "||") b.local(Op.localGet, SPARE);
  else emitAs(b, right, "int");
  b.code.push(Op.else);
  if (operator === "||") emitAs(b, right, "int");
  else b.code.push(Op.i32Const, 0);
  b.close();
}

function emitChoice(b: Body, { test, yes, no }: Choice, wanted: NumberType): NumberType {
  if ([yes, no].every(({ kind }) => kind === "number" || kind === "variable")) {
    emitAs(b, yes, wanted);
    emitAs(b, no, wanted);
    emitAs(b, test, "int");
    b.code.push(Op.select);
    return wanted;
  }
  emitAs(b, test, "int");
  b.open(Op.if, VALUE_TYPES[wanted]);
  emitAs(b, yes, wanted);
  b.code.push(Op.else);
  emitAs(b, no, wanted);
  b.close();
  return wanted;
}

/** A function takes an `int` wherever it is not given a `double`. */
export function emitCall(b: Body, { name, operands }: Call, isUsed: boolean): NumberType {
  const intrinsic = INTRINSICS.get(name);
  if (intrinsic) {
    intrinsic.operands.forEach(({ type, code }, i) => {
      emitAs(b, operands[i], type);
      b.code.push(...code);
    });
    return intrinsic.result;
  }
  const parameters = operands.map((operand) => {
    const type = typeOf(b, operand) === "double" ? "double" : "int";
    emitAs(b, operand, type);
    return VALUE_TYPES[type];
  });
  b.call(name, parameters, isUsed);
  return "int";
}

/**
 * Leaves a part of the element's address on the stack, and returns the constant rest. Nothing checks
 * the index here, so generated code must keep it within the array.
 */
function emitAddress(b: Body, array: PlacedArray, index: Expression): number {
  const { start, shift } = array;
  if (index.kind === "number") {
    b.code.push(Op.i32Const, 0);
    return start + (index.value << shift);
  }
  const isSum = index.kind === "binary" && index.operator === "+";
  if (isSum && index.right.kind === "number" && index.right.value >= 0)
    return emitAddress(b, array, index.left) + (index.right.value << shift);
  emitAs(b, index, "int");
  if (shift > 0) b.code.push(Op.i32Const, shift, Op.i32Shl);
  return start;
}

function emitLoad(b: Body, { array: name, index }: Element): NumberType {
  const array = b.array(name);
  const offset = emitAddress(b, array, index);
  b.add(array.load, array.shift);
  pushUnsigned(b.code, offset);
  if (array.load === Op.f32Load) b.code.push(Op.f64PromoteF32);
  return array.type;
}

export function emitStore(b: Body, { array: name, index }: Element, value: Expression): void {
  const array = b.array(name);
  const offset = emitAddress(b, array, index);
  emitAs(b, value, array.type);
  if (array.store === Op.f32Store) b.code.push(Op.f32DemoteF64);
  b.add(array.store, array.shift);
  pushUnsigned(b.code, offset);
}
