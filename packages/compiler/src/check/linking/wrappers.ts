import { siteOf, type Span } from "../../lex/source-text";
import type { StepPoint } from "../../program/program";
import type { FunctionType } from "../../program/types";
import { variableNode } from "../build";
import { newLocal, sequence, type Call, type Definition } from "../tree";

/** A function that only calls the library's, so that a pointer has some code to lead to. */
export function libraryWrapper(name: string, type: FunctionType, span: Span): Definition {
  const entry: StepPoint = { kind: "enter", at: siteOf(span), scope: { variables: () => [] } };
  const parameters = (type.parameters ?? []).map((parameter) => newLocal(null, parameter, span));
  const value: Call = {
    kind: "call",
    type: type.result,
    span,
    callee: { name, definition: null },
    operands: parameters.map((parameter) => variableNode(parameter, span)),
    resume: { ...entry, kind: "resume" },
    isResultUsed: true,
  };
  const body =
    type.result.kind === "void"
      ? sequence({ kind: "evaluate", value }, { kind: "return", value: null })
      : sequence({ kind: "return", value });
  const variables = { parameters, locals: [], escaping: new Set([]), jumpedOver: new Set([]) };
  return { name, type, span, isInline: false, isHidden: true, ...variables, entry, body };
}
