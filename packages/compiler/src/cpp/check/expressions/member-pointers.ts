// A pointer to a member is a pointer to a function that takes the object first. That is the method
// itself or else a hidden one, which finds the overrider of a virtual method or gives a field.
import { cast, variableNode } from "../../../check/build";
import { specifiedType } from "../../../check/declarations/specifiers";
import { functionNode, memberOf, pointee } from "../../../check/expressions/access";
import { makeCall } from "../../../check/expressions/calls";
import { addressOf, asValue } from "../../../check/expressions/conversions";
import { expression } from "../../../check/expressions/expressions";
import { requireArgumentCount } from "../../../check/linking/arguments";
import type { Meaning } from "../../../check/scope";
import {
  evaluation,
  newLocal,
  sequence,
  type FunctionSymbol,
  type Typed,
} from "../../../check/tree";
import {
  constOf,
  isConst,
  isReference,
  pointerTo,
  referenceTo,
  VOID,
} from "../../../check/type-rules";
import { textOf, type Span } from "../../../lex/source-text";
import type { Expression, ExpressionOf, Specifiers } from "../../../parse/syntax";
import { typeName } from "../../../program/type-name";
import type { CType, FunctionType, Member, PointerType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { requireAccess } from "../classes/access";
import { inside, type Callable, type ClassInfo, type Field } from "../entities";
import { loweredType, signatureOf } from "../functions/signatures";
import { isInstanceMember, lookUpQualified } from "../names";
import { hiddenDefinition } from "../objects/effects";
import { lvalueOf, referenceOf } from "../objects/lifetimes";
import type { Argument } from "../overloading/arguments";
import { materialised, Rank, type Match } from "../overloading/conversions";
import { baseOffset, classOf, isSame, keyOf, unqualified } from "../types";
import { callOneOf, callPointer } from "./calls";
import { asBase } from "./class-casts";
import { dispatch, use } from "./invocation";
import { unary } from "./operators";

type Target = Field | Callable;

function memberPointerTo(owner: CType, type: CType): PointerType {
  const self = pointerTo(owner);
  const target: FunctionType =
    type.kind === "function"
      ? { ...type, isConst: false, parameters: [self, ...(type.parameters ?? [])] }
      : { kind: "function", result: referenceTo(type), parameters: [self], isVariadic: false };
  return { kind: "pointer", target, member: { owner: unqualified(owner), type } };
}

export function memberPointerType(c: CppChecker, type: CType, written: Specifiers): CType {
  const owner = specifiedType(c, written);
  if (!classOf(owner))
    throw c.findings.refuse("not-class", written.span, { name: textOf(written.span) });
  return memberPointerTo(owner, type);
}

export function pointedTo(type: CType): PointerType["member"] {
  return type.kind === "pointer" ? type.member : undefined;
}

/** What `&Class::name` names, if the expression is that and the member needs an object. */
export function addressedMember(c: CppChecker, node: Expression): Meaning | null {
  if (node.kind !== "unary" || node.operator !== "&" || node.operand.kind !== "qualified")
    return null;
  // In brackets, it is this object's own member.
  if (node.operand.span.end !== node.span.end) return null;
  const meaning = lookUpQualified(c, node.operand.name);
  return isInstanceMember(meaning) ? meaning : null;
}

function typeOfMember(c: CppChecker, target: Target): CType {
  if ("member" in target) return target.member.type;
  return { ...signatureOf(c, target), isConst: target.isConst };
}

const targets = new WeakMap<Typed, Target>();

/** `&Class::name`, as a pointer to a member of `owner`, which is that class or derives from it. */
export function memberAddress(
  c: CppChecker,
  target: Target,
  span: Span,
  owner = (target.owner as ClassInfo).type as CType,
): Typed {
  if (!("member" in target)) use(c, { callable: target, isAmbiguous: false }, span);
  else if (target.member.bits || isReference(target.member.type))
    throw c.findings.refuse("not-addressable", span, { text: textOf(span) });
  else requireAccess(c, target, target.member.name, span);
  const type = memberPointerTo(owner, typeOfMember(c, target));
  const called = type.target as FunctionType;
  const symbol = c.shared.memberFunctions.of(c, target, owner, called, span);
  const address = cast(asValue(c, functionNode(c, symbol, called, span)), type, span);
  targets.set(address, target);
  return address;
}

/** A member of a base is one of its derived classes too. Null unless that is the conversion. */
export function memberMatch(c: CppChecker, given: Typed, type: CType): Match | null {
  const [from, to] = [pointedTo(given.type), pointedTo(type)];
  if (!from || !to || !isSame(from.type, to.type)) return null;
  const isConstKept =
    from.type.kind === "function"
      ? isConst(from.type) === isConst(to.type)
      : isConst(to.type) || !isConst(from.type);
  c.opened(to.owner, given.span);
  if (!isConstKept || baseOffset(to.owner, from.owner) === null) return null;
  return { rank: Rank.conversion, apply: () => asMemberOf(c, given, type) };
}

/** The pointer as one to a member of a related class. */
export function asMemberOf(c: CppChecker, given: Typed, type: CType): Typed {
  const [from, to] = [pointedTo(given.type)?.owner ?? VOID, pointedTo(type)?.owner ?? VOID];
  const { span } = given;
  if (!(baseOffset(to, from) ?? baseOffset(from, to))) return cast(given, type, span);
  const target = targets.get(given);
  if (!target || baseOffset(to, from) === null) throw c.refuse("shifted-member", given);
  return cast(memberAddress(c, target, span, to), type, span);
}

export class MemberFunctions {
  private readonly made = new Map<Member | Callable, Map<string, FunctionSymbol>>();

  of(c: CppChecker, target: Target, owner: CType, type: FunctionType, span: Span): FunctionSymbol {
    const { type: base } = target.owner as ClassInfo;
    const offset = baseOffset(owner, base);
    if (!("member" in target) && !target.slot && offset === 0) return target.symbol;
    const identity = "member" in target ? target.member : target;
    const byOwner = this.made.get(identity) ?? new Map<string, FunctionSymbol>();
    const key = offset === 0 ? "" : keyOf(owner);
    const symbol =
      byOwner.get(key) ?? hiddenFunction(c, target, loweredType(c, type, null, span), span);
    this.made.set(identity, byOwner.set(key, symbol));
    return symbol;
  }
}

function hiddenFunction(
  outer: CppChecker,
  target: Target,
  type: FunctionType,
  span: Span,
): FunctionSymbol {
  const owner = target.owner as ClassInfo;
  const c = outer.in(inside(owner));
  c.isEvaluated = true;
  c.scope.chain = null;
  const parameters = (type.parameters ?? []).map((one) => newLocal(null, one, span));
  const [self, ...rest] = parameters.map((one) => variableNode(one, span));
  const object = asBase(c, pointee(c, self, span), owner.type);
  const value =
    "member" in target
      ? referenceOf(c, memberOf(object, target.member, span))
      : dispatch(c, target, addressOf(c, object, owner.type, span), (callee, first) =>
          makeCall(c, callee, type, [first, ...rest], span),
        );
  const body =
    type.result.kind === "void"
      ? sequence(evaluation(value), { kind: "return", value: null })
      : sequence({ kind: "return", value });
  const name =
    "member" in target ? `${typeName(owner.type)}::${target.member.name}` : target.symbol.name;
  return { name, definition: hiddenDefinition(c, { name, type, span, parameters, body }) };
}

/** The two sides of `.*` or `->*`. */
export function pointedOperands(
  c: CppChecker,
  node: ExpressionOf<"pointed-member">,
): [Typed, Typed] {
  const left = expression(c, node.object);
  const object = node.isArrow ? pointee(c, asValue(c, left), left.span) : left;
  return [object, asValue(c, expression(c, node.pointer))];
}

export function pointedField(c: CppChecker, node: ExpressionOf<"pointed-member">): Typed {
  const [object, pointer] = pointedOperands(c, node);
  if (pointedTo(pointer.type)?.type.kind === "function")
    throw c.findings.refuse("uncalled-method", node.span, { name: textOf(pointer.span) });
  return applyMember(c, object, pointer, [], node.span);
}

/** Calls the method that the pointer leads to, or gives the field. */
export function applyMember(
  c: CppChecker,
  object: Typed,
  pointer: Typed,
  given: readonly Argument[],
  span: Span,
): Typed {
  const member = pointedTo(pointer.type);
  c.opened(object.type, span);
  if (!member || baseOffset(object.type, member.owner) === null)
    throw c.refuse("member-pointer", pointer);
  const { owner, type } = member;
  const isMethod = type.kind === "function";
  if (isMethod && isConst(object.type) && !type.isConst)
    throw c.findings.refuse("const-object", span, { name: textOf(pointer.span) });
  if (isMethod) requireArgumentCount(textOf(pointer.span), type, given.length, span, c.findings);
  const { target } = memberPointerTo(
    owner,
    !isMethod && isConst(object.type) ? constOf(type) : type,
  );
  const part = asBase(c, lvalueOf(c, object) ?? materialised(c, object), owner);
  const self = addressOf(c, part, owner, object.span);
  return callPointer(c, cast(pointer, pointerTo(target), pointer.span), [self, ...given], span, 1);
}

/** As `std::invoke` does it: the first argument is the object, or leads to it. */
export function invokeMember(
  c: CppChecker,
  pointer: Typed,
  [first, ...rest]: readonly Argument[],
  span: Span,
): Typed {
  if (!first || first.kind === "braces") throw c.refuse("member-pointer", pointer);
  const owner = pointedTo(pointer.type)?.owner ?? VOID;
  const get =
    c.opened(first.type, span)?.name === "reference_wrapper" &&
    classOf(first.type)?.names.get("get");
  let object = first;
  if (get && get.kind === "overloads") object = callOneOf(c, get.callables, first, [], span);
  else if (baseOffset(first.type, owner) === null) object = unary(c, "*", first, span);
  return applyMember(c, object, pointer, rest, span);
}
