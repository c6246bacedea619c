import { SIZE } from "../../../arithmetic/integers";
import { constant, variableNode } from "../../../check/build";
import { typePair } from "../../../check/expressions/conversions";
import { effect } from "../../../check/expressions/expressions";
import type { Routine } from "../../../check/routine";
import { evaluation, NOTHING, sequence, type Action, type Typed } from "../../../check/tree";
import type { Span } from "../../../lex/source-text";
import type { Token } from "../../../lex/token";
import type { Block, Statement, StatementOf } from "../../../parse/syntax";
import type { CppChecker, Frame } from "../checker";
import { machineCall, sizeConstant } from "../expressions/machine-calls";
import { stored } from "../objects/lifetimes";
import { lastUse } from "../objects/moves";
import { argumentOf } from "../overloading/arguments";
import { converted } from "../overloading/conversions";
import { deduceAuto } from "../templates/deduction";
import { hasAuto, isSame, travelsByAddress } from "../types";

export function returnStatement(
  c: CppChecker,
  routine: Routine,
  frame: Frame,
  { value: node, span }: StatementOf<"return">,
): Action {
  const leave = (value: Typed | null): Action => ({
    kind: "return",
    value,
    leaving: routine.leaving(null, span),
  });
  const isVoid = frame.result.kind === "void";
  if (!node && !isVoid) c.findings.error("missing-return-value", span, { name: routine.name });
  if (!node || frame.isResultMade) return leave(null);
  if (isVoid && !hasAuto(frame.result)) {
    const unwanted = effect(c, node);
    if (unwanted.type.kind !== "void")
      c.findings.error("unwanted-return-value", span, { name: routine.name });
    return sequence(evaluation(unwanted), leave(null));
  }
  const given = argumentOf(c, node);
  if (frame.deduced && given.kind !== "braces") {
    const type = deduceAuto(c, frame.deduced, given);
    if (!isSame(type, frame.result))
      throw c.findings.refuse("mixed-results", given.span, typePair(type, frame.result));
  } else if (hasAuto(frame.result)) {
    if (given.kind === "braces") throw c.findings.refuse("cannot-deduce", given.span);
    settleResult(frame, deduceAuto(c, frame.result, given));
    if (given.type.kind === "void") return sequence(evaluation(given), leave(null));
  }
  const { result, resultPointer } = frame;
  const value = converted(c, lastUse(c, given, result), result);
  if (!travelsByAddress(result)) return leave(value);
  const target: Typed = {
    kind: "pointee",
    type: result,
    pointer: variableNode(resultPointer, node.span),
    span: node.span,
  };
  return sequence(evaluation(stored(target, value)), leave(null));
}

/** Reaching the closing brace is a finding at once where the caller waits for an object to end. */
export function missingObject(c: CppChecker, frame: Frame, span: Span): Action {
  if (!travelsByAddress(frame.result) || span.source.isSystem) return NOTHING;
  const unmade = frame.isResultMade ? constant(0n, SIZE, span) : sizeConstant(frame.result, span);
  return evaluation(
    machineCall(c, "__no_result", [variableNode(frame.resultPointer, span), unmade], span),
  );
}

/** From here on the function may call itself. */
export function settleResult(frame: Frame, result: Frame["result"]): void {
  frame.deduced = frame.result;
  frame.result = result;
  frame.callable.type &&= { ...frame.callable.type, result };
}

/**
 * The local that g++ makes in the caller's place instead of copying it there: one that is declared
 * in the outermost block, and that every `return` gives.
 */
export function returnedName(body: Block): Token | null {
  const all = [...within(body)];
  const returns = all.filter((node) => node.kind === "return");
  const first = returns.at(0);
  if (first?.value?.kind !== "name") return null;
  const { name } = first.value;
  if (!returns.every(({ value }) => value?.kind === "name" && value.name === name)) return null;
  const declared = (nodes: readonly Statement[]): Token[] =>
    nodes.flatMap(namesDeclaredBy).filter(({ text }) => text === name);
  const outermost = declared(
    body.items.filter(({ kind, position }) => kind === "declaration" && position < first.position),
  );
  return declared(all).length === 1 ? (outermost.at(0) ?? null) : null;
}

function namesDeclaredBy(node: Statement): readonly Token[] {
  if (node.kind === "declaration") return node.declarators.map(({ declarator }) => declarator.name);
  if (node.kind !== "range-for" && node.kind !== "binding") return [];
  const { parts, declarator } = node.receiver;
  return parts ?? (declarator.name ? [declarator.name] : []);
}

function* within(node: Statement): Generator<Statement> {
  yield node;
  if (node.kind === "block") for (const item of node.items) yield* within(item);
  if (node.kind === "for") yield node.first;
  if ("body" in node) yield* within(node.body);
  if (node.kind === "try") for (const { body } of node.handlers) yield* within(body);
  if (node.kind !== "if") return;
  for (const { body } of node.arms) yield* within(body);
  if (node.otherwise) yield* within(node.otherwise);
}
