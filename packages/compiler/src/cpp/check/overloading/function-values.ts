// A function that is named without being called. Of several, the type that is wanted chooses one.
import { constant } from "../../../check/build";
import { functionNode, referent } from "../../../check/expressions/access";
import { asValue } from "../../../check/expressions/conversions";
import type { Typed } from "../../../check/tree";
import { isConst } from "../../../check/type-rules";
import { textOf, type Span } from "../../../lex/source-text";
import type { Expression } from "../../../parse/syntax";
import type { CType, FunctionType, VoidType } from "../../../program/types";
import type { QualifiedName, TemplateArgument } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import type { Callable, TemplateValue } from "../entities";
import { use } from "../expressions/invocation";
import { addressedMember, memberAddress, memberMatch } from "../expressions/member-pointers";
import { checkBody } from "../functions/bodies";
import { parametersOf, signatureOf } from "../functions/signatures";
import { lookUp, lookUpQualified } from "../names";
import { deduced } from "../templates/deduction";
import { hasAuto, isSame } from "../types";
import type { Argument } from "./arguments";
import { Rank, type Match } from "./conversions";

const UNCHOSEN: VoidType = { kind: "void", alias: "function" };

const choices = new WeakMap<Argument, readonly Callable[]>();

function isOwn({ span }: Callable): boolean {
  return !span.source.isSystem;
}

/** Where no type is wanted, so the name must mean one function. */
export function functionValue(
  c: CppChecker,
  callables: readonly Callable[],
  name: string,
  span: Span,
  written: QualifiedName["templateArguments"],
): Typed {
  if (callables.every(({ role }) => role === "method")) {
    // One with parameters is most likely meant as a comparison for `sort`.
    const isPassed = callables.every(
      (one) => isOwn(one) && one.heading && parametersOf(one.heading.declarator).length > 0,
    );
    throw c.findings.refuse(isPassed ? "method-as-function" : "uncalled-method", span, { name });
  }
  const fitting = callables.flatMap((one) => {
    if (!one.heading?.generic) return written ? [] : one;
    return (written && deduced(c, one, one.heading, written, [], span)) ?? [];
  });
  // C's own function comes before the library's overloads of it, as in `transform(…, toupper)`.
  const own = fitting.filter(isOwn);
  const [callable, second] = own.length > 0 ? own : fitting;
  if (!callable) {
    const isMeant = written || callables.some(isOwn);
    throw c.findings.refuse(isMeant ? "template-arguments" : "std-function", span, { name });
  }
  const type = use(c, { callable, isAmbiguous: second !== undefined }, span);
  return functionNode(c, callable.symbol, type, span);
}

/** Stands for `f` or `&f` until it meets a type. Null unless `f` is overloaded or a template. */
export function unchosenFunction(c: CppChecker, node: Expression): Typed | null {
  const named = node.kind === "unary" && node.operator === "&" ? node.operand : node;
  const isMember = named.kind === "qualified" && !named.name.templateArguments;
  const meaning =
    named.kind === "name"
      ? lookUp(c, named.name)
      : isMember
        ? lookUpQualified(c, named.name)
        : undefined;
  if (meaning?.kind !== "overloads") return null;
  const own = addressedMember(c, node)
    ? meaning.callables
    : meaning.callables.filter((one) => isOwn(one) && one.role === "function");
  if (own.length < 2 && !own.at(0)?.heading?.generic) return null;
  const standIn = constant(0n, UNCHOSEN, named.span);
  choices.set(standIn, own);
  return standIn;
}

/** Null unless the argument is an unchosen function, one of which the type can point to. */
export function functionMatch(c: CppChecker, given: Typed, type: CType): Match | null {
  const callables = choices.get(given);
  if (!callables || type.kind !== "pointer" || type.target.kind !== "function") return null;
  const { span } = given;
  const { target: wanted, member } = type;
  if (member) {
    const methods = callables.filter(
      (one) => one.role === "method" && one.isConst === isConst(member.type),
    );
    const method =
      member.type.kind === "function" && withSignature(c, methods, [], member.type, span).at(0);
    return method ? memberMatch(c, memberAddress(c, method, span), type) : null;
  }
  const fitting = withSignature(
    c,
    callables.filter(({ role }) => role === "function"),
    [],
    wanted,
    span,
  );
  const callable = fitting.find(({ madeFrom }) => !madeFrom) ?? fitting.at(0);
  if (!callable) return null;
  const apply = (): Typed => {
    use(c, { callable, isAmbiguous: false }, span);
    return asValue(c, functionNode(c, callable.symbol, wanted, span));
  };
  return { rank: Rank.exact, apply };
}

/** Those that have the type, among the functions and what the templates make. */
export function withSignature(
  c: CppChecker,
  callables: readonly Callable[],
  written: readonly TemplateArgument[],
  wanted: FunctionType,
  span: Span,
): Callable[] {
  const samples = (wanted.parameters ?? []).map((one) => referent(constant(0n, one, span)));
  return callables
    .flatMap((one) =>
      one.heading?.generic ? (deduced(c, one, one.heading, written, samples, span) ?? []) : one,
    )
    .filter((one) => {
      if (hasAuto(signatureOf(c, one).result) && !hasAuto(wanted.result)) checkBody(c, one);
      return isSame(signatureOf(c, one), wanted);
    });
}

/** Refuses what is `void`, or a function that nothing has chosen. */
export function requireValue(c: CppChecker, given: Argument): void {
  if (given.kind === "braces" || given.type.kind !== "void") return;
  if (!choices.has(given)) throw c.refuse("void-value", given);
  throw c.findings.refuse("unchosen-function", given.span, { name: textOf(given.span) });
}

/** The function of this type that a template's argument names. Null if it names none. */
export function functionNamed(
  c: CppChecker,
  node: Expression,
  type: FunctionType,
): TemplateValue | null {
  const named = node.kind === "unary" && node.operator === "&" ? node.operand : node;
  const meaning =
    named.kind === "name"
      ? lookUp(c, named.name)
      : named.kind === "qualified"
        ? lookUpQualified(c, named.name)
        : null;
  if (meaning?.kind === "function") return isSame(meaning.type, type) ? meaning : null;
  if (meaning?.kind !== "overloads") return null;
  const written = (named.kind === "qualified" && named.name.templateArguments) || [];
  const functions = meaning.callables.filter(({ role }) => role === "function");
  const callable = withSignature(c, functions, written, type, node.span).at(0);
  if (!callable) return null;
  use(c, { callable, isAmbiguous: false }, node.span);
  return { kind: "function", symbol: callable.symbol, type };
}
