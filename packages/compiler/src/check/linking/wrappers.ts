import { siteOf, type Span } from "../../lex/source-text";
import type { StepPoint } from "../../program/program";
import type { FunctionType } from "../../program/types";
import { variableNode } from "../build";
import {
  newLocal,
  sequence,
  type Action,
  type Call,
  type Definition,
  type FunctionSymbol,
} from "../tree";
import { VOID } from "../type-rules";
import { SLOTS } from "./arguments";

/** A function that only calls the library's, so that a pointer has some code to lead to. */
export function libraryWrapper(name: string, type: FunctionType, span: Span): Definition {
  const entry: StepPoint = { kind: "enter", at: siteOf(span), scope: { variables: () => [] } };
  // `printf` hands the rest of its arguments to `vprintf`.
  const types = [...(type.parameters ?? []), ...(type.isVariadic ? [SLOTS] : [])];
  const parameters = types.map((parameter) => newLocal(null, parameter, span));
  const value: Call = {
    kind: "call",
    type: type.result,
    span,
    callee: { name: type.isVariadic ? `v${name}` : name, definition: null },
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

/** The same function, but it calls another as the last thing before each return. */
export function endingWith(definition: Definition, callee: FunctionSymbol): Definition {
  const { entry, span } = definition;
  const brace = { ...span, start: span.end - 1 };
  const resume: StepPoint = { ...entry, kind: "resume", at: siteOf(brace) };
  const amended = (action: Action): Action => {
    if (action.kind === "sequence") return { ...action, actions: action.actions.map(amended) };
    if (action.kind !== "return") return action;
    const call: Call = {
      kind: "call",
      type: VOID,
      span: brace,
      callee,
      operands: [],
      resume: { ...resume },
      isResultUsed: false,
    };
    return { ...action, leaving: [...(action.leaving ?? []), call] };
  };
  return { ...definition, body: amended(definition.body) };
}
