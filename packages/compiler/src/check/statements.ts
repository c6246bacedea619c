// Checks statements, and spells out their control flow as steps, labels and branches.
import { INT, promoted, wrap } from "../arithmetic/integers";
import type { Span } from "../lex/source-text";
import type { Expression, Label, Statement, StatementOf } from "../parse/syntax";
import { convert } from "./build";
import type { Checker } from "./checker";
import { declaration, staticAssertion } from "./declarations/declarations";
import { integerConstant } from "./expressions/constants";
import { asInteger, assigned } from "./expressions/conversions";
import { condition, effect, expression, value } from "./expressions/expressions";
import type { Exit, OpenSwitch, Routine } from "./routine";
import { declaredSince, type Chain } from "./scope";
import { evaluation, NOTHING, sequence, type Action, type Target } from "./tree";

export function statements(c: Checker, routine: Routine, nodes: readonly Statement[]): Action {
  return { kind: "sequence", actions: nodes.map((node) => statement(c, routine, node)) };
}

export function statement(c: Checker, routine: Routine, node: Statement): Action {
  c.position = node.position;
  return routine.guard()(
    c.attempt(() => c.dialect?.statement(routine, node) ?? anyStatement(c, routine, node)) ??
      NOTHING,
  );
}

function anyStatement(c: Checker, routine: Routine, node: Statement): Action {
  switch (node.kind) {
    case "empty":
      return NOTHING;
    case "declaration":
      return declaration(c, node);
    case "assertion":
      return staticAssertion(c, node);
    case "block":
      return scoped(c, routine, node.closing.span, () => statements(c, routine, node.items));
    case "expression":
      return evaluate(c, node.expression, node.span);
    case "if":
      return ifStatement(c, routine, node);
    case "while":
    case "do":
    case "for":
      return scoped(c, routine, node.kind === "for" ? node.header : node.span, () =>
        loop(c, routine, node),
      );
    case "switch":
      return switchStatement(c, routine, node);
    case "labelled": {
      const actions = node.labels.map(
        (one) => c.attempt(() => landing(c, routine, one)) ?? NOTHING,
      );
      return sequence({ kind: "sequence", actions }, statement(c, routine, node.body));
    }
    case "goto":
      return sequence(step(c, node.span), goto(c, routine, node));
    case "break":
    case "continue": {
      const exit = (node.kind === "break" ? routine.breaks : routine.continues).at(-1);
      if (!exit) throw c.findings.refuse(`misplaced-${node.kind}`, node.span);
      return sequence(
        step(c, node.span),
        ...routine.leaving(exit.cleanups, node.span).map(evaluation),
        ...(c.dialect?.blockEnd(node.span, exit.depth) ?? []),
        jump(exit.target),
      );
    }
    case "return":
      return sequence(step(c, node.span), returnStatement(c, routine, node));
    default:
      throw c.findings.fatal("cpp", node.span);
  }
}

/** A block of names, whose objects end at `closing`. */
export function scoped(c: Checker, routine: Routine, closing: Span, work: () => Action): Action {
  const { cleanups, closing: outer } = routine;
  routine.closing = closing;
  try {
    return c.scope.inBlock(() => {
      const body = work();
      const ends = routine.leaving(cleanups, closing).map(evaluation);
      const after = [
        ...ends,
        ...(c.dialect?.blockEnd(closing, c.scope.enclosing.length - 1) ?? []),
      ];
      return after.length === 0 ? body : sequence(body, ...after);
    });
  } finally {
    routine.cleanups = cleanups;
    routine.closing = outer;
  }
}

function goto(c: Checker, routine: Routine, { label: name, span }: StatementOf<"goto">): Action {
  const named = routine.label(name.text, name);
  const { cleanups } = routine;
  const all = routine.leaving(null, span);
  const actions: Action[] = [];
  const { chain } = c.scope;
  routine.gotos.push(() => {
    for (let link = cleanups; link !== named.cleanups; link = link.earlier) {
      if (!link) return c.findings.error("jump-past-object", span);
      actions.push(evaluation(all[actions.length]));
    }
    if (c.dialect) doubtJump(c, routine, declaredSince(named.chain, chain), span);
  });
  return sequence({ kind: "sequence", actions }, jump(named.target));
}

function doubtJump(c: Checker, routine: Routine, passed: readonly Chain[], span: Span): void {
  const link = passed.find(({ meaning }) => routine.initialised.has(meaning));
  if (link) c.findings.tolerate("jump-past-value", span, { name: link.name });
}

/** The target lies in the block that is being checked. */
export function exitTo(c: Checker, { cleanups }: Routine, target: Target): Exit {
  return { target, cleanups, depth: c.scope.enclosing.length };
}

export function loopBody(
  c: Checker,
  routine: Routine,
  node: Statement,
  end: Exit,
  again: Exit,
): Action {
  routine.breaks.push(end);
  routine.continues.push(again);
  const action = statement(c, routine, node);
  routine.breaks.pop();
  routine.continues.pop();
  return action;
}

export function step(c: Checker, span: Span, kind: "statement" | "test" = "statement"): Action {
  return { kind: "step", step: c.step(kind, span) };
}

export function label(target: Target): Action {
  return { kind: "label", target };
}

export function jump(target: Target): Action {
  return { kind: "jump", target };
}

function evaluate(c: Checker, node: Expression, span: Span): Action {
  const checked = c.attempt(() => effect(c, node));
  return checked ? sequence(step(c, span), { kind: "evaluate", value: checked }) : NOTHING;
}

function test(c: Checker, node: Expression, when: boolean, target: Target): Action {
  const checked = c.attempt(() => condition(c, node));
  if (!checked) return NOTHING;
  return sequence(step(c, node.span, "test"), { kind: "branch", value: checked, when, target });
}

function ifStatement(c: Checker, routine: Routine, node: StatementOf<"if">): Action {
  const end = Symbol();
  const actions = node.arms.map((arm) => {
    const next = Symbol();
    return sequence(
      test(c, arm.test, false, next),
      statement(c, routine, arm.body),
      jump(end),
      label(next),
    );
  });
  if (node.otherwise) actions.push(statement(c, routine, node.otherwise));
  return sequence({ kind: "sequence", actions }, label(end));
}

function loop(c: Checker, routine: Routine, node: StatementOf<"while" | "do" | "for">): Action {
  const [top, again, end] = [Symbol(), Symbol(), Symbol()];
  const body = (): Action => {
    const next = exitTo(c, routine, node.kind === "while" ? top : again);
    return loopBody(c, routine, node.body, exitTo(c, routine, end), next);
  };
  const header = node.kind === "for" ? node.header : node.test.span;
  const begin = sequence({ kind: "loop", header, span: node.span }, label(top));
  if (node.kind === "while") {
    return sequence(begin, test(c, node.test, false, end), body(), jump(top), label(end));
  }
  if (node.kind === "do") {
    return sequence(begin, body(), label(again), test(c, node.test, true, top), label(end));
  }
  const first = statement(c, routine, node.first);
  const check = node.test ? test(c, node.test, false, end) : step(c, node.header, "test");
  const next = node.next ? evaluate(c, node.next, node.next.span) : NOTHING;
  const rounds = sequence(begin, check, body(), label(again), next, jump(top), label(end));
  return sequence(first, routine.guard()(rounds));
}

function switchStatement(c: Checker, routine: Routine, node: StatementOf<"switch">): Action {
  const subject = c.attempt(() => asInteger(c, expression(c, node.test)));
  const type = subject?.type.kind === "integer" ? promoted(subject.type) : INT;
  const first = step(c, node.test.span, "test");
  const { cleanups } = routine;
  const open: OpenSwitch = { type, cleanups, chain: c.scope.chain, cases: new Map(), ranges: [] };
  const end = Symbol();
  routine.switches.push(open);
  routine.breaks.push(exitTo(c, routine, end));
  const body = statement(c, routine, node.body);
  routine.breaks.pop();
  routine.switches.pop();
  if (!subject) return NOTHING;
  const cases = [...open.cases].flatMap(([key, one]) => (key === null ? [] : one));
  const otherwise = open.cases.get(null)?.target ?? end;
  const dispatch: Action = { kind: "switch", value: convert(subject, type), cases, otherwise };
  return sequence(first, dispatch, body, label(end));
}

function landing(c: Checker, routine: Routine, node: Label): Action {
  const { span } = node;
  if (node.kind === "named") {
    const named = routine.label(node.name, span);
    if (named.isDefined) throw c.findings.refuse("redefinition", span, { name: node.name });
    named.isDefined = true;
    named.chain = c.scope.chain;
    named.cleanups = routine.cleanups;
    routine.noteLanding(c.scope.chain, null);
    return label(named.target);
  }
  const open = routine.switches.at(-1);
  if (!open) throw c.findings.refuse("misplaced-case", span, { keyword: node.kind });
  if (routine.cleanups !== open.cleanups) throw c.findings.refuse("jump-past-object", span);
  const valueOf = (written: Expression): bigint => wrap(integerConstant(c, written), open.type);
  const key = node.kind === "case" ? valueOf(node.value) : null;
  const [value, target] = [key ?? 0n, Symbol()];
  const last = node.kind === "case" && node.last ? valueOf(node.last) : value;
  const others =
    last > value ? [...open.cases] : open.ranges.map((one) => [one.value, one] as const);
  const overlaps = others.some(
    ([at, one]) => at !== null && one.value <= last && value <= one.last,
  );
  if (open.cases.has(key) || (key !== null && overlaps)) {
    throw c.findings.refuse("duplicate-case", span, {
      text: key === null ? "default" : `case ${key}`,
    });
  }
  open.cases.set(key, { value, last, target });
  if (last > value) open.ranges.push({ value, last, target });
  doubtJump(c, routine, routine.noteLanding(c.scope.chain, open), span);
  return label(target);
}

function returnStatement(
  c: Checker,
  { name, result }: Routine,
  node: StatementOf<"return">,
): Action {
  const bare: Action = { kind: "return", value: null };
  if (!node.value) {
    if (result.kind !== "void") c.findings.warn("missing-return-value", node.span, { name });
    return bare;
  }
  if (result.kind !== "void") {
    return { kind: "return", value: assigned(value(c, node.value), result, c.findings) };
  }
  const unwanted = effect(c, node.value);
  if (unwanted.type.kind !== "void") c.findings.warn("unwanted-return-value", node.span, { name });
  return sequence({ kind: "evaluate", value: unwanted }, bare);
}
