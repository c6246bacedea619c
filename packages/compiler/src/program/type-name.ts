import type { CType, FunctionType } from "./types";

/** A type as a cast would spell it, by its typedef name where the user gave one. */
export function typeName(type: CType): string {
  return spell(type, "");
}

/** A declaration of `name`, without its semicolon. */
export function declarationText(type: CType, name: string): string {
  return spell(type, name);
}

/** Builds outwards from `inner`, the part of the declarator that is spelt already. */
function spell(type: CType, inner: string): string {
  if (type.alias !== undefined) return withBase(type, type.alias, inner);
  switch (type.kind) {
    case "void":
      return withBase(type, "void", inner);
    case "integer":
    case "float":
      return withBase(type, type.name, inner);
    case "struct": {
      if (type.record.isClass) return withBase(type, type.record.tag ?? "{…}", inner);
      const keyword = type.record.isUnion ? "union" : "struct";
      return withBase(type, `${keyword} ${type.record.tag ?? "{…}"}`, inner);
    }
    case "pointer":
      if (type.member) {
        const { owner, type: member } = type.member;
        const pointer = `${typeName(owner)}::*${inner}`;
        if (member.kind !== "function") return spell(member, pointer);
        return spell(member, `(${pointer})`) + (member.isConst ? " const" : "");
      }
      if (type.implicit === "storage") return spell(type.target, inner);
      if (type.implicit) return spell(type.target, (type.isRvalue ? "&&" : "&") + inner);
      return spell(type.target, type.isConst ? `*const ${inner}`.trimEnd() : `*${inner}`);
    case "array":
      return spell(type.element, `${grouped(inner)}[${type.length ?? (type.lengthIn ? "*" : "")}]`);
    case "function":
      return spell(type.result, `${grouped(inner)}(${parameterList(type)})`);
  }
}

function withBase(type: CType, base: string, inner: string): string {
  const gap = inner === "" || inner.startsWith("[") ? "" : " ";
  return `${type.isConst ? "const " : ""}${base}${gap}${inner}`;
}

function grouped(inner: string): string {
  return /^[*&]/.test(inner) ? `(${inner})` : inner;
}

function parameterList({ parameters, isVariadic }: FunctionType): string {
  if (parameters === null) return "";
  if (parameters.length === 0) return "void";
  return parameters.map(typeName).join(", ") + (isVariadic ? ", ..." : "");
}
