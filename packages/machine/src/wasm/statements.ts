import { Op, pushSigned, pushUnsigned, ValueType } from "./binary";
import type { Body } from "./body";
import { emitAs, emitCall, emitStore } from "./expressions";
import { typeOfVariable } from "./numbers";
import type { Case, Conditional, Expression, Statement } from "./syntax";

/** The label of a loop that has none. */
const PLAIN_LOOP = Symbol();

/** One table of jumps has at most so many places for each case. */
const TABLE_SPARSITY = 8;

export function emitStatement(b: Body, node: Statement): void {
  switch (node.kind) {
    case "block":
      if (node.label) b.open(Op.block, ValueType.none, node.label);
      for (const one of node.body) emitStatement(b, one);
      if (node.label) b.close();
      return;
    case "loop":
      b.open(Op.loop, ValueType.none, node.label ?? PLAIN_LOOP);
      emitStatement(b, node.body);
      b.add(Op.br, 0);
      return b.close();
    case "switch":
      return emitSwitch(
        b,
        node.value,
        [...node.cases].sort((one, other) => one.value - other.value),
      );
    case "if":
      return emitConditional(b, node);
    case "break":
    case "continue":
      return b.add(Op.br, b.depthOf(node.label ?? PLAIN_LOOP));
    case "return":
      emitAs(b, node.value, "int");
      b.leave();
      return void b.code.push(Op.return);
    case "throw":
      return void b.code.push(Op.unreachable);
    case "assignment":
      return emitAssignment(b, node.target, node.value);
    case "call":
      return void emitCall(b, node, false);
  }
}

function emitAssignment(b: Body, target: Expression, value: Expression): void {
  if (target.kind === "element") return emitStore(b, target, value);
  if (target.kind !== "variable") throw new Error(`Generated code assigns to a ${target.kind}`);
  emitAs(b, value, typeOfVariable(target.name));
  b.local(Op.localSet, target.name);
}

function emitConditional(b: Body, node: Conditional): void {
  const { test, yes, no } = node;
  if (yes.kind === "break" && !no) return emitBranch(b, test, true, yes.label);
  if (no) b.open(Op.block, ValueType.none, no);
  b.open(Op.block, ValueType.none, node);
  emitBranch(b, test, false, node);
  emitStatement(b, yes);
  if (no) b.add(Op.br, b.depthOf(no));
  b.close();
  if (!no) return;
  emitStatement(b, no);
  b.close();
}

/** Leaves the block with that label if the test comes out as `when`. */
function emitBranch(b: Body, test: Expression, when: boolean, label: unknown): void {
  if (test.kind === "unary" && test.operator === "!")
    return emitBranch(b, test.operand, !when, label);
  if (test.kind !== "binary" || (test.operator !== "&&" && test.operator !== "||")) {
    emitAs(b, test, "int");
    if (!when) b.code.push(Op.i32Eqz);
    return b.add(Op.brIf, b.depthOf(label));
  }
  const decisive = test.operator === "||";
  if (decisive !== when) b.open(Op.block, ValueType.none, test);
  emitBranch(b, test.left, decisive, decisive === when ? label : test);
  emitBranch(b, test.right, when, label);
  if (decisive !== when) b.close();
}

/** The cases are in order. Those that lie far apart get tables of their own. */
function emitSwitch(b: Body, value: Expression, cases: readonly Case[]): void {
  if (cases.length === 0) return;
  const first = cases[0].value;
  const span = cases[cases.length - 1].value - first + 1;
  if (span > TABLE_SPARSITY * cases.length) {
    const middle = first + (span >> 1);
    const right: Expression = { kind: "number", value: middle };
    const half = (isLow: boolean): Statement => ({
      kind: "switch",
      value,
      cases: cases.filter((one) => one.value < middle === isLow),
    });
    const test: Expression = { kind: "binary", operator: "<", left: value, right };
    return emitConditional(b, { kind: "if", test, yes: half(true), no: half(false) });
  }
  b.open(Op.block, ValueType.none);
  emitAs(b, value, "int");
  b.code.push(Op.i32Const);
  pushSigned(b.code, first);
  b.code.push(Op.i32Sub);
  b.add(Op.brTable, span);
  // The last is for any other value. Depth 0 goes on after the switch.
  const depths = new Array<number>(span + 1).fill(0);
  for (const one of cases) depths[one.value - first] = b.depthOf(one.label);
  for (const depth of depths) pushUnsigned(b.code, depth);
  b.close();
}
