// Who may use a member that is private or protected.
import type { Span } from "../../../lex/source-text";
import type { Token } from "../../../lex/token";
import { typeName } from "../../../program/type-name";
import type { Access } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import type { ClassInfo } from "../entities";
import { outermost } from "../lambdas/lambdas";

/** Whether the code that is being checked is a member or a friend of the class. */
function isTrusted(c: CppChecker, info: ClassInfo): boolean {
  if (c.frame && info.friends.has(outermost(c.frame.callable).name)) return true;
  for (let from = c.environment.owner; from; from = from.environment.owner) {
    if (from === info || info.friends.has(from.name)) return true;
  }
  return false;
}

function mayUse(c: CppChecker, info: ClassInfo, access: Access, name: string): boolean {
  if (access === "public" || isTrusted(c, info)) return true;
  return (
    access === "protected" &&
    info.derived.some((one) => mayUse(c, one, one.renamedAccess.get(name) ?? access, name))
  );
}

/** The library's own code may reach anything. */
export function requireAccess(
  c: CppChecker,
  { access, owner }: { access: Access; owner: ClassInfo | null },
  name: string,
  span: Span,
): void {
  if (!owner || c.unit.file === c.shared.library || mayUse(c, owner, access, name)) return;
  const problem = access === "private" ? "private-member" : "protected-member";
  throw c.findings.refuse(problem, span, { name, type: typeName(owner.type) });
}

/** A base that is not public hides even its public members. */
export function requireInheritedAccess(c: CppChecker, info: ClassInfo, name: Token): void {
  const access = info.renamedAccess.get(name.text) ?? "public";
  if (c.unit.file === c.shared.library || mayUse(c, info, access, name.text)) return;
  throw c.findings.refuse("private-base", name, { name: name.text, type: typeName(info.type) });
}
