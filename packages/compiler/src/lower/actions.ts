import type { Action } from "../check/tree";
import { siteOf } from "../lex/source-text";
import type { Comparison, Label, Value } from "../program/code";
import { contents, type Builder } from "./builder";
import { branchAndClean, emitCleanups } from "./cleanups";
import { effect } from "./effects";
import { saved } from "./ordering";
import { beginStep, reachClosingBrace } from "./parts";
import { operand } from "./places";
import { clear, initialise } from "./stores";
import { value } from "./values";

export function lowerAction(b: Builder, action: Action): void {
  b.release();
  emitAction(b, action);
  emitCleanups(b);
}

function emitAction(b: Builder, action: Action): void {
  switch (action.kind) {
    case "sequence":
      for (const part of action.actions) lowerAction(b, part);
      return;
    case "guarded": {
      const { landing } = b;
      b.landing = action.landing;
      lowerAction(b, action.body);
      b.landing = landing;
      return;
    }
    case "step":
      if (!b.definition.isHidden) beginStep(b, action.step);
      return;
    case "allocate":
      return b.emit({ kind: "allocate", variable: action.variable, size: value(b, action.size) });
    case "evaluate":
      return effect(b, action.value);
    case "forget":
      return clear(b, action.variable, false);
    case "initialise":
      return initialise(b, action.variable, action.parts, action.span);
    case "label":
      return b.emit({ kind: "label", label: b.label(action.target) });
    case "loop":
      if (!b.definition.isHidden)
        b.emit({ kind: "loop", at: siteOf(action.header), extent: siteOf(action.span) });
      return;
    case "jump":
      return b.emit({ kind: "jump", to: b.label(action.target) });
    case "branch":
      return branchAndClean(b, action.value, action.when, b.label(action.target));
    case "switch":
      return dispatch(b, action);
    case "return":
      return leave(b, action);
  }
}

function leave(
  b: Builder,
  { value: node, leaving = [] }: Extract<Action, { kind: "return" }>,
): void {
  let result = node && operand(b, node);
  const hasMore = b.cleanups.length + leaving.length > 0;
  if (node && result && result.kind !== "constant" && hasMore) {
    const place = b.temporary(node.type, node.span);
    b.store(place, result);
    result = contents(place, node.type);
  }
  emitCleanups(b);
  reachClosingBrace(b);
  for (const one of leaving) effect(b, one);
  b.emit({ kind: "return", operand: result });
}

function dispatch(b: Builder, action: Extract<Action, { kind: "switch" }>): void {
  const { span, kind } = action.value;
  const subject = value(b, action.value);
  const left = kind === "variable" && action.cases.length > 0 ? subject : saved(b, subject, span);
  emitCleanups(b);
  const at = siteOf(span);
  const branchIf = (operator: Comparison, key: bigint, to: Label): void => {
    const right: Value = { kind: "constant", scalar: left.scalar, value: key };
    const condition: Value = {
      kind: "compare",
      scalar: "i32",
      operator,
      left,
      right,
      at,
      isImplicit: false,
    };
    b.emit({ kind: "branch", condition, when: true, to });
  };
  for (const { value: first, last, target } of action.cases) {
    if (first === last) branchIf("==", first, b.label(target));
    else {
      const past = b.label();
      branchIf("<", first, past);
      branchIf("<=", last, b.label(target));
      b.emit({ kind: "label", label: past });
    }
  }
  b.emit({ kind: "jump", to: b.label(action.otherwise) });
}
