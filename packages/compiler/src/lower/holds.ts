// Finds the struct members that a store gives a pointer to, for the `shared-buffer` finding.
import { innermostElement } from "../check/type-rules";
import type { Operand, Place } from "../program/code";
import type { Site } from "../program/source";
import type { CType, StructRecord } from "../program/types";
import type { Builder } from "./builder";

/** Each is an instruction at every copy of the struct. No classroom struct comes near it. */
const MOST_HELD_MEMBERS = 32;

/** How many struct types are searched for a way back, which keeps the time linear. */
const MOST_SEARCHED_RECORDS = 64;

interface Held {
  readonly offset: number;
  /** What to add to the text of the place: `.items`. */
  readonly path: string;
}

const nodes = new WeakMap<StructRecord, boolean>();
const heldByRecord = new WeakMap<StructRecord, readonly Held[]>();

function recordBehind(type: CType): StructRecord | null {
  const inner = innermostElement(type);
  if (inner.kind === "pointer") return recordBehind(inner.target);
  return inner.kind === "struct" ? inner.record : null;
}

/** Whether the struct can reach itself through its members, as in a list or a tree. */
function isNode(record: StructRecord): boolean {
  const known = nodes.get(record);
  if (known !== undefined) return known;
  const reached = new Set([record]);
  let isFound = false;
  for (const { members } of reached) {
    for (const { type } of members ?? []) {
      const next = recordBehind(type);
      isFound ||= next === record;
      if (next && reached.size < MOST_SEARCHED_RECORDS) reached.add(next);
    }
  }
  nodes.set(record, isFound);
  return isFound;
}

/** Within a member of this type. Which member of a union is in use cannot be known. */
function heldWithin(type: CType): readonly Held[] {
  if (type.kind === "pointer") {
    const { target } = type;
    if (type.implicit || target.kind === "function") return [];
    return target.kind === "struct" && isNode(target.record) ? [] : [{ offset: 0, path: "" }];
  }
  if (type.kind !== "struct" || type.record.isUnion || type.record.isOpaque) return [];
  const held =
    heldByRecord.get(type.record) ??
    (type.record.members ?? [])
      .flatMap((member) =>
        heldWithin(member.type).map(({ offset, path }) => ({
          offset: member.offset + offset,
          path: (member.name && `.${member.name}`) + path,
        })),
      )
      .slice(0, MOST_HELD_MEMBERS);
  heldByRecord.set(type.record, held);
  return held;
}

function isConstantPointer(source: Operand): boolean {
  if (source.kind !== "address") return source.kind === "constant";
  const { root } = source.place;
  return root.kind === "variable" && root.variable.storage === "static" && root.variable.isReadOnly;
}

export function heldMembers(
  b: Builder,
  { root }: Place,
  type: CType,
  source: Operand,
  isMember: boolean,
): readonly Held[] {
  // The library copies the user's structs, but its own pointers are not the user's business.
  if (b.definition.span.source.isSystem && type.kind !== "struct") return [];
  if (type.kind !== "struct" && (!isMember || isConstantPointer(source))) return [];
  if (root.kind === "variable" && root.variable.storage === "local") {
    const { variable } = root;
    if (variable.name === null || b.definition.parameters.includes(variable)) return [];
  }
  return heldWithin(type);
}

export function emitHolds(b: Builder, target: Place, held: readonly Held[], at: Site): void {
  for (const { offset, path } of held) {
    const { text } = target.mention;
    const owner = path !== "" && text.startsWith("*") ? `(${text})` : text;
    const mention = { at: target.mention.at, text: owner + path };
    b.emit({
      kind: "hold",
      member: b.address({ ...target, offset: target.offset + offset, mention }),
      at,
    });
  }
}
