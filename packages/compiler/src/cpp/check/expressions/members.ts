// What a name or a member access gives as a value.
import { memberOf, named, pointee, referent } from "../../../check/expressions/access";
import { asValue } from "../../../check/expressions/conversions";
import { expression } from "../../../check/expressions/expressions";
import type { Meaning } from "../../../check/scope";
import type { Typed } from "../../../check/tree";
import { textOf, type Span } from "../../../lex/source-text";
import { makeToken } from "../../../lex/token";
import type { ExpressionOf } from "../../../parse/syntax";
import type { QualifiedName } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { requireAccess, requireInheritedAccess } from "../classes/access";
import type { ClassInfo } from "../entities";
import { lookUpQualified } from "../names";
import { functionValue } from "../overloading/function-values";
import { aliasedValue, inAlias } from "../templates/instances";
import { baseOffset, classOf } from "../types";
import { callOneOf } from "./calls";
import { asBase, asQualified } from "./class-casts";

/** An `operator->` that gives another object could go round for ever. */
const MOST_ARROWS = 8;

/** What stands before the dot or the arrow. `info` is null where a destructor is named. */
export function objectOf(
  c: CppChecker,
  { object: node, name, isArrow, span }: ExpressionOf<"member">,
): { object: Typed; info: ClassInfo | null } {
  const operand = expression(c, node);
  let base = operand;
  for (let i = 0; isArrow && i < MOST_ARROWS; i++) {
    const arrow = c.opened(base.type, span)?.names.get("operator->");
    if (arrow?.kind !== "overloads") break;
    base = callOneOf(c, arrow.callables, base, [], node.span);
  }
  if (isArrow) base = asValue(c, base);
  const isDestructor = name.text.startsWith("~");
  const isPointer = base.type.kind === "pointer" && (isArrow || !isDestructor);
  const object = isPointer ? pointee(c, base, base.span) : base;
  const info = c.opened(object.type, span);
  if (isDestructor) return { object, info: null };
  if (!info)
    throw c.refuse(
      operand.type.kind === "function" ? "function-not-object" : "not-struct",
      operand,
    );
  if (isPointer !== isArrow) {
    throw c.findings.refuse(isPointer ? "use-arrow" : "use-dot", span, {
      text: textOf(operand.span),
      name: name.text,
    });
  }
  c.requireComplete(object.type, span);
  if (!name.qualified) {
    requireInheritedAccess(c, info, name);
    return { object, info };
  }
  const declaring = c.in({ ...c.here, blocks: [...c.here.blocks, info.names] });
  const part =
    asQualified(declaring, object, name.qualified, lookUpQualified(declaring, name.qualified)) ??
    object;
  return { object: part, info: classOf(part.type) };
}

/** `object` is what a field would belong to. */
export function memberValue(
  c: CppChecker,
  object: Typed | null,
  meaning: Meaning,
  name: string,
  span: Span,
  written?: QualifiedName["templateArguments"],
): Typed {
  if (meaning.kind === "overloads")
    return functionValue(c, meaning.callables, name, span, written ?? null);
  if (meaning.kind === "alias" && meaning.value) {
    const declaring = inAlias(c, meaning, written ?? null, makeToken("name", name, "none", span));
    return aliasedValue(declaring, meaning.written, meaning.value, span);
  }
  if (meaning.kind === "pack") throw c.findings.refuse("misplaced-pack", span);
  if (meaning.kind === "namespace")
    throw c.findings.refuse("expected-expression", span, { found: name });
  if (meaning.kind === "template" || meaning.kind === "alias")
    throw c.findings.refuse("template-arguments", span, { name });
  if (meaning.kind !== "field") return named(c, name, meaning, span);
  const { owner, member } = meaning;
  if (!object || baseOffset(object.type, owner.type) === null)
    throw c.findings.refuse("needs-object", span, { name });
  if (meaning.isAmbiguous) throw c.findings.refuse("ambiguous-member", span, { name });
  requireAccess(c, meaning, name, span);
  const value = memberOf(asBase(c, object, owner.type), member, span);
  return referent(meaning.isMutable ? ({ ...value, type: member.type } as Typed) : value);
}
