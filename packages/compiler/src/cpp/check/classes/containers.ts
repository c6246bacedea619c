// Reads, from a library class's own members, where a debugger finds its elements.
import { pointerTo } from "../../../check/type-rules";
import { sizeOf, type Elements } from "../../../program/types";
import { words } from "../../../words";
import type { ClassInfo } from "../entities";
import { baseOffset, classOf } from "../types";

const ROLES: readonly Elements["role"][] = [
  "stack",
  "queue",
  "heap",
  "text",
  "list",
  "set",
  "map",
  "array",
];

/**
 * A container says what it is by a typedef of its element type, such as `__stack`. Its elements
 * are in `__count` and `__items` or else in the first container among its fields.
 */
export function describeContainer(info: ClassInfo): void {
  const { type, names, parts } = info;
  const { record } = type;
  if (names.has("__tuple")) return describeTuple(info);
  record.isOpaque = parts.some(({ access, isBase }) => access !== "public" || isBase);
  const index = names.has("__variant") && names.get("__index");
  if (index && index.kind === "field") {
    const types = (info.instance?.values ?? []).map((value) => value.type);
    record.alternatives = { types, indexOffset: index.member.offset };
  }
  const pointer = names.get("__pointer");
  if (pointer?.kind === "type" && pointer.type.kind === "pointer")
    record.pointer = pointerTo(pointer.type.target);
  for (const role of ROLES) {
    const element = names.get(`__${role}`);
    const layout = element?.kind === "type" && (ownLayout(info) ?? innerLayout(info));
    if (!layout) continue;
    record.isOpaque = true;
    // The user knows the elements by the template's argument, not by this typedef's name.
    const [first] = info.instance?.values ?? [];
    const alias =
      role === "map" ? undefined : first?.kind === "enumerator" ? "bool" : first?.type.alias;
    record.elements = { ...layout, role, type: { ...element.type, alias } };
    return;
  }
}

const ORDINALS = [...words("first second third fourth fifth sixth seventh eighth")];

/** A tuple is shown, and taken apart, as a struct with a member for each element. */
function describeTuple({ type, parts: [head, { member: rest }] }: ClassInfo): void {
  const others = (classOf(rest.type)?.type.record.members ?? []).map((member) => ({
    ...member,
    offset: rest.offset + member.offset,
  }));
  type.record.members = [head.member, ...others].map((member, i) => ({
    ...member,
    name: ORDINALS.at(i) ?? `element${i + 1}`,
  }));
}

type Layout = Omit<Elements, "role" | "type">;

function ownLayout({ type, names }: ClassInfo): Layout | null {
  const [countOffset, itemsOffset, firstOffset] = ["__count", "__items", "__first"].map((name) => {
    const field = names.get(name);
    return field?.kind === "field"
      ? (baseOffset(type, field.owner.type) ?? 0) + field.member.offset
      : null;
  });
  const items = names.get("__items");
  if (items?.kind !== "field" || itemsOffset === null) return null;
  const held = items.member.type;
  if (held.kind === "array") return { countOffset: null, count: held.length ?? 0, itemsOffset };
  if (held.kind === "pointer" && classOf(held.target)?.name === "__node")
    return { countOffset, itemsOffset, offsetInNode: sizeOf(held.target) };
  const chunk = names.get("__chunk");
  const isChunked = firstOffset !== null && chunk?.kind === "enumerator";
  return {
    countOffset,
    itemsOffset,
    chunks: isChunked ? { firstOffset, length: Number(chunk.value) } : undefined,
  };
}

function innerLayout({ parts }: ClassInfo): Layout | null {
  for (const {
    member: { type, offset },
  } of parts) {
    const inner = type.kind === "struct" && type.record.elements;
    if (!inner || inner.countOffset === null) continue;
    const chunks = inner.chunks && {
      ...inner.chunks,
      firstOffset: offset + inner.chunks.firstOffset,
    };
    return {
      countOffset: offset + inner.countOffset,
      itemsOffset: offset + inner.itemsOffset,
      chunks,
      offsetInNode: inner.offsetInNode,
    };
  }
  return null;
}
