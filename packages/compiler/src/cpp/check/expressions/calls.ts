// Finds what a call names: a function, a method or an object.
import { comma } from "../../../check/build";
import { makeCall, throughPointer } from "../../../check/expressions/calls";
import { asValue } from "../../../check/expressions/conversions";
import { expression } from "../../../check/expressions/expressions";
import { requireArgumentCount } from "../../../check/linking/arguments";
import type { Meaning } from "../../../check/scope";
import type { Typed } from "../../../check/tree";
import { isConst } from "../../../check/type-rules";
import { SKIP } from "../../../finding";
import { LIBRARY } from "../../../headers/library";
import { MISSING_FUNCTIONS } from "../../../headers/missing";
import { textOf, type Span } from "../../../lex/source-text";
import type { ExpressionOf } from "../../../parse/syntax";
import type { QualifiedName } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import type { Callable, Environment } from "../entities";
import { isBuiltIn } from "../functions/functions";
import { loweredType, signatureOf } from "../functions/signatures";
import { doubtLibraryCall } from "../leniency/expressions";
import { doubtName, isUnincluded } from "../leniency/names";
import { distinct, findMember, lookUp, lookUpQualified } from "../names";
import { noEffect } from "../objects/effects";
import { destruction } from "../objects/lifetimes";
import { argumentsOf, typeText, type Argument } from "../overloading/arguments";
import { converted } from "../overloading/conversions";
import { requireValue } from "../overloading/function-values";
import { resolve, type Candidate } from "../overloading/overloads";
import { classOf } from "../types";
import { isDeclaredInFile } from "../unknown-names";
import { libraryCallable, mathOverload, withBufferSize, withCppResult } from "./c-library";
import { asQualified } from "./class-casts";
import { invoke, passed, withResult, withResultAt } from "./invocation";
import { applyMember, invokeMember, pointedOperands, pointedTo } from "./member-pointers";
import { memberValue, objectOf } from "./members";
import { unary } from "./operators";
import { answerTo } from "./questions";

export function call(c: CppChecker, { callee, operands, span }: ExpressionOf<"call">): Typed {
  const isScan = callee.kind === "name" && callee.name.includes("scanf");
  const given = (): Argument[] =>
    operands.flatMap((operand) =>
      // `scanf` stores through `&v[i]`, so there it must be an element, and not the end.
      isScan && operand.kind === "unary"
        ? unary(c, operand.operator, expression(c, operand.operand), operand.span)
        : argumentsOf(c, [operand]),
    );
  if (callee.kind === "member") {
    const { object, info } = objectOf(c, callee);
    if (!info) return destruction(c, object, span);
    const meaning = findMember(c, info, callee.name);
    if (meaning.kind === "overloads")
      return callOneOf(c, meaning.callables, object, given(), span, callee.name.templateArguments);
    return callValue(
      c,
      memberValue(c, object, meaning, callee.name.text, callee.span),
      given(),
      span,
    );
  }
  if (callee.kind === "pointed-member") {
    const [object, pointer] = pointedOperands(c, callee);
    if (pointedTo(pointer.type)?.type.kind === "function")
      return applyMember(c, object, pointer, given(), span);
    return callValue(c, applyMember(c, object, pointer, [], callee.span), given(), span);
  }
  const answer = callee.kind === "name" && answerTo(c, callee, operands, span);
  if (answer) return answer;
  const checked = withBufferSize(callee, given());
  const meaning =
    callee.kind === "name"
      ? calledName(c, callee, checked)
      : callee.kind === "qualified" && lookUpQualified(c, callee.name);
  if (!meaning || meaning.kind !== "overloads")
    return callValue(c, expression(c, callee), checked, span);
  const written = callee.kind === "qualified" ? callee.name.templateArguments : null;
  const isQualified = callee.kind === "qualified" && !callee.name.isGlobal;
  const self = c.frame?.self?.(callee.span) ?? null;
  return callOneOf(
    c,
    meaning.callables.map((each) => mathOverload(c, each, checked, isQualified) ?? each),
    callee.kind === "qualified" ? asQualified(c, self, callee.name, meaning) : self,
    checked,
    span,
    written,
  );
}

/** An object among the arguments brings its class's friends, its namespace and the library, into view. */
function calledName(
  c: CppChecker,
  { name, span }: ExpressionOf<"name">,
  given: readonly Argument[],
): Meaning | undefined {
  const meaning = lookUp(c, name);
  if (meaning) doubtName(c, name, meaning, false, span);
  if (meaning && (meaning.kind !== "overloads" || meaning.callables.some(({ owner }) => owner)))
    return meaning;
  const classes = given.flatMap((one) => (one.kind !== "braces" && classOf(one.type)) || []);
  const inStd =
    !(meaning && isUnincluded(c, name)) &&
    classes.some((info) => info.environment.unit.file === c.shared.library) &&
    c.shared.library?.get(name);
  // The library's algorithms use the program's own `swap`, as g++'s do.
  const isOwnSwap = name === "swap" && span.source.isSystem;
  const beside = ({ space, unit }: Environment): Meaning | undefined =>
    space?.names.get(name) ?? (isOwnSwap ? unit.file.get(name) : undefined);
  const callables = [
    ...(meaning?.callables ?? []),
    ...((classes.length > 0 && c.shared.associated.get(name)) || []),
    ...[inStd, ...classes.map(({ environment }) => beside(environment))].flatMap((one) =>
      one && one.kind === "overloads" ? one.callables : [],
    ),
  ];
  if (callables.length > 0) return { kind: "overloads", callables: distinct(callables) };
  if (MISSING_FUNCTIONS.has(name)) throw c.findings.refuse("unsupported-function", span, { name });
  // Which C++ header brings which C header along differs between compilers, so this only warns.
  const library = LIBRARY.get(name);
  const callable = libraryCallable(c, name, span);
  if (!library || !callable) return undefined;
  if (library.header) c.findings.warn("missing-include", span, { name, header: library.header });
  return { kind: "overloads", callables: [callable] };
}

export function callOneOf(
  c: CppChecker,
  callables: readonly Callable[],
  object: Typed | null,
  given: readonly Argument[],
  span: Span,
  templateArguments?: QualifiedName["templateArguments"],
): Typed {
  const candidates = callables.map((callable) => ({ callable, object, given }));
  const chosen = resolve(c, candidates, span, { templateArguments });
  if (!chosen) throw noneFits(c, candidates, span);
  const { callable } = chosen;
  if (!callable.owner && (callable.span.source.isSystem || isBuiltIn(callable.span)))
    doubtLibraryCall(c, callable, given, span);
  const made = withCppResult(c, callable, invoke(c, chosen, span));
  return callable.symbol === c.linker.externalFunction("exit")
    ? comma(c.shared.startup.finish(c, span), made, span)
    : made;
}

/** Calls a function of the library that the language itself needs. Without the library, nothing happens. */
export function libraryCall(
  c: CppChecker,
  name: string,
  given: readonly Typed[],
  span: Span,
): Typed {
  const meaning = c.shared.library?.get(name);
  return meaning?.kind === "overloads"
    ? callOneOf(c, meaning.callables, null, given, span)
    : noEffect(span);
}

/** Says what is wrong as exactly as the number of candidates allows. */
function noneFits(c: CppChecker, candidates: readonly Candidate[], span: Span): Error {
  const [{ callable, object, given }] = candidates;
  const { name } = callable;
  for (const one of given) requireValue(c, one);
  // The program's own `merge` comes later, and only the one in `std` was found.
  if (!callable.owner && !span.source.isSystem && !c.scope.find(name) && isDeclaredInFile(c, name))
    return c.findings.refuse(
      "declared-later",
      { ...span, end: span.start + name.length },
      { name },
    );
  if (
    object &&
    isConst(object.type) &&
    resolve(
      c,
      candidates.map((one) => ({ ...one, object: null })),
      span,
    )
  ) {
    return callable.span.source.isSystem
      ? c.refuse("const-assignment", object)
      : c.findings.refuse("const-object", span, { name });
  }
  if (candidates.length === 1 && !callable.heading?.generic) {
    const type = signatureOf(c, callable);
    if (!callable.fallbacks.some(Boolean))
      requireArgumentCount(name, type, given.length, span, c.findings);
    type.parameters
      ?.slice(0, given.length)
      .forEach((parameter, i) => converted(c, given[i], parameter));
  }
  return c.findings.refuse("no-overload", span, { name, types: given.map(typeText).join(", ") });
}

function callValue(c: CppChecker, value: Typed, given: readonly Argument[], span: Span): Typed {
  const operator = c.opened(value.type, span)?.names.get("operator()");
  if (operator?.kind === "broken") throw SKIP;
  if (operator?.kind === "overloads") return callOneOf(c, operator.callables, value, given, span);
  if (!pointedTo(value.type)) return callPointer(c, value, given, span);
  if (span.source.isSystem) return invokeMember(c, value, given, span);
  throw c.findings.refuse("needs-object", span, { name: textOf(value.span) });
}

/** The `leading` arguments are evaluated first. */
export function callPointer(
  c: CppChecker,
  value: Typed,
  given: readonly Argument[],
  span: Span,
  leading = 0,
): Typed {
  const { callee, type } = throughPointer(c, value);
  requireArgumentCount(textOf(value.span), type, given.length, span, c.findings);
  const operands = given.map((one, i) => {
    const parameter = type.parameters?.at(i);
    if (parameter) return passed(c, converted(c, one, parameter), parameter);
    if (one.kind === "braces") throw c.findings.refuse("misplaced-braces", one.span);
    return asValue(c, one);
  });
  const lowered = loweredType(c, type, null, span);
  return withResult(c, type, span, (result) =>
    Object.assign(makeCall(c, callee, lowered, withResultAt(operands, lowered, result), span), {
      leading,
    }),
  );
}
