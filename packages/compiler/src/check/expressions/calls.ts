import { INT } from "../../arithmetic/integers";
import { SKIP } from "../../finding";
import { HEADER_OF_NAME } from "../../headers/headers";
import { LIBRARY } from "../../headers/library";
import { explainUnknownName, MISSING_FUNCTIONS } from "../../headers/missing";
import { textOf, type Span } from "../../lex/source-text";
import type { Expression, ExpressionOf } from "../../parse/syntax";
import type { FunctionType } from "../../program/types";
import type { Checker } from "../checker";
import { connect, promotedArgument, requireArgumentCount } from "../linking/arguments";
import type { Meaning } from "../scope";
import type { Call, Indirection, Typed } from "../tree";
import { assigned, decayed } from "./conversions";
import { expression, value } from "./expressions";
import { selection } from "./extensions";

const IMPLICIT: FunctionType = {
  kind: "function",
  result: INT,
  parameters: null,
  isVariadic: false,
};

export function call(c: Checker, node: ExpressionOf<"call">): Call {
  const { span } = node;
  const { callee, type } = target(c, node.callee, node.operands.length);
  const { parameters, result } = type;
  const name = textOf(node.callee.span);
  if (parameters) requireArgumentCount(name, type, node.operands.length, span, c.findings);
  if (result.kind !== "void") c.requireComplete(result, span);
  const operands = node.operands.map((operand, i) => {
    const parameter = parameters?.at(i);
    return parameter ? assigned(value(c, operand), parameter, c.findings) : value(c, operand);
  });
  return makeCall(c, callee, type, operands, span);
}

/** The operands are converted already, as far as the type says how. */
export function makeCall(
  c: Checker,
  callee: Call["callee"],
  type: FunctionType,
  operands: readonly Typed[],
  span: Span,
): Call {
  const resume = c.step("resume", span);
  const made: Call = {
    kind: "call",
    type: type.result,
    span,
    callee,
    operands,
    resume,
    isResultUsed: true,
  };
  if ("pointer" in callee) {
    const parameters = type.parameters ?? operands.map((operand) => promotedArgument(operand).type);
    connect(made, textOf(callee.pointer.span), { ...type, parameters }, false, c.findings);
  } else if (c.isEvaluated) c.linker.noteCall(made, callee);
  return made;
}

function target(
  c: Checker,
  node: Expression,
  count: number,
): { callee: Call["callee"]; type: FunctionType } {
  if (node.kind === "generic") return target(c, selection(c, node), count);
  if (node.kind === "name") {
    const meaning = c.scope.find(node.name) ?? declareImplicitly(c, node, count);
    if (meaning.kind === "function") return { callee: meaning.symbol, type: meaning.type };
  }
  return throughPointer(c, expression(c, node));
}

export function throughPointer(
  c: Checker,
  callee: Typed,
): { callee: Indirection; type: FunctionType } {
  // `(*f)(x)` is about `f`.
  const pointer =
    callee.kind === "pointee" && callee.type.kind === "function"
      ? callee.pointer
      : decayed(c, callee);
  const { type } = pointer;
  if (type.kind !== "pointer" || type.target.kind !== "function")
    throw c.refuse("not-function", callee);
  return { callee: { pointer }, type: type.target };
}

/** As in gcc, a library function has its true type even where its header was forgotten. */
function declareImplicitly(
  c: Checker,
  { name, span }: ExpressionOf<"name">,
  count: number,
): Meaning {
  const earlier = c.linked.find(name);
  if (earlier) return earlier;
  const known = LIBRARY.get(name);
  // No header has `getline`, so one with other arguments is the program's own.
  const library = known?.header || known?.type.parameters?.length === count ? known : undefined;
  if (library) {
    if (library.header) c.findings.warn("missing-include", span, { name, header: library.header });
  } else if (HEADER_OF_NAME.has(name)) {
    // A macro such as `assert` has no function to fall back on.
    explainUnknownName(name, span, c.findings);
    c.scope.file.set(name, { kind: "broken" });
    throw SKIP;
  } else if (!MISSING_FUNCTIONS.has(name)) c.findings.warn("implicit-declaration", span, { name });
  const symbol = c.linker.externalFunction(name);
  const meaning: Meaning = { kind: "function", symbol, type: library?.type ?? IMPLICIT };
  c.implicitFunctions.add(symbol);
  c.linked.declare(name, meaning);
  return meaning;
}
