import { INT } from "../arithmetic/integers";
import { SKIP } from "../finding";
import { HEADER_OF_NAME } from "../headers/headers";
import { LIBRARY } from "../headers/library";
import { explainUnknownName, MISSING_FUNCTIONS } from "../headers/missing";
import type { ExpressionOf, Expression } from "../parse/syntax";
import type { FunctionType } from "../program/types";
import type { Checker } from "./checker";
import { assigned } from "./conversions";
import { expression, value } from "./expressions";
import { requireArgumentCount } from "./linker";
import type { Meaning } from "./scope";
import type { Call } from "./tree";

type FunctionMeaning = Extract<Meaning, { kind: "function" }>;

const IMPLICIT: FunctionType = {
  kind: "function",
  result: INT,
  parameters: null,
  isVariadic: false,
};

export function call(c: Checker, node: ExpressionOf<"call">): Call {
  const { span } = node;
  const { symbol, type } = callee(c, node.callee);
  const { parameters, result } = type;
  if (parameters) requireArgumentCount(symbol.name, type, node.operands.length, span, c.findings);
  if (result.kind !== "void") c.requireComplete(result, span);
  const operands = node.operands.map((operand, i) => {
    const parameter = parameters?.at(i);
    return parameter ? assigned(value(c, operand), parameter, c.findings) : value(c, operand);
  });
  const resume = c.step("resume", span);
  const made: Call = {
    kind: "call",
    type: result,
    span,
    callee: symbol,
    operands,
    resume,
    isResultUsed: true,
  };
  if (c.isEvaluated) c.linker.noteCall(made);
  return made;
}

function callee(c: Checker, node: Expression): FunctionMeaning {
  if (node.kind === "name") {
    const meaning = c.scope.find(node.name) ?? declareImplicitly(c, node);
    if (meaning.kind === "function") return meaning;
  }
  throw c.refuse("not-function", expression(c, node));
}

/** As in gcc, a library function has its true type even where its header was forgotten. */
function declareImplicitly(c: Checker, { name, span }: ExpressionOf<"name">): Meaning {
  const earlier = c.linked.find(name);
  if (earlier) return earlier;
  const library = LIBRARY.get(name);
  if (library) c.findings.warn("missing-include", span, { name, header: library.header });
  else if (HEADER_OF_NAME.has(name)) {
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
