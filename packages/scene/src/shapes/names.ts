import type { CType } from "@mazestep/recorder";
import { declaredType, type Path, type Reference, type Scope } from "./scope";
import { elementType } from "./ways";

/** A variable, or a member of one, that a binding could name. */
export interface Named {
  readonly path: Path;
  readonly type: CType;
  readonly reference: Reference;
  /** The struct that it is a member of, and its own name there. */
  readonly owner: Path | null;
  readonly name: string;
}

/** `game.maze.cells` is as deep as programs go. */
const MAX_DEPTH = 3;

/** Limits the work on a program with hundreds of globals. */
const MAX_NAMES = 400;

export function membersOf(type: CType): readonly { name: string; type: CType }[] {
  if (type.kind !== "struct" || type.record.isOpaque) return [];
  return (type.record.members ?? []).filter(({ name, bits }) => name !== "" && !bits);
}

/** The members by which a node leads to another. */
export function linksOf(pointer: CType): string[] {
  const node = pointer.kind === "pointer" ? pointer.target : null;
  if (node?.kind !== "struct") return [];
  const isLink = (type: CType): boolean =>
    type.kind === "pointer" && type.target.kind === "struct" && type.target.record === node.record;
  return membersOf(node).flatMap(({ name, type }) => (isLink(type) ? [name] : []));
}

/** Each thing once, by its most direct name: `path.top`, and not `pPath->top`. */
export function namesIn(scope: Scope): Named[] {
  const found: Named[] = [];
  function add(owner: Path | null, name: string, depth: number): void {
    const path = owner === null ? name : `${owner}.${name}`;
    const reference = found.length < MAX_NAMES ? scope.find(path) : null;
    if (!reference || reference.way.rest.length > 0) return;
    const { type } = reference.way;
    found.push({ path, type, reference, owner, name });
    if (depth === MAX_DEPTH || linksOf(type).length > 0) return;
    const whole = type.kind === "pointer" ? type.target : type;
    for (const member of membersOf(whole)) add(path, member.name, depth + 1);
  }
  for (const name of scope.names) add(null, name, 1);

  const indirection = ({ reference: { way, variable }, type }: Named): number =>
    way.hops.length + Number(declaredType(variable) !== variable.type || type.kind === "pointer");
  const places = new Set<string>();
  return found
    .sort((a, b) => indirection(a) - indirection(b))
    .filter(({ reference, type }) => {
      const datum = reference.datum();
      const place = `${datum?.address} ${type.kind}`;
      // A struct shares its address with its first member.
      if (!datum || (type.kind === "struct" && !type.record.elements)) return true;
      const isNew = !places.has(place);
      places.add(place);
      return isNew;
    });
}

/** The paths that lead to integers through so many levels of elements. */
export function gridPaths(names: readonly Named[], levels: 1 | 2): Path[] {
  return names.flatMap(({ path, type }) => {
    const row: CType | null = levels === 2 ? elementType(type) : type;
    const element = row && elementType(row);
    if (element?.kind === "integer") return [path];
    return (element ? membersOf(element) : []).flatMap(({ name, type }) =>
      type.kind === "integer" ? [`${path}.${name}`] : [],
    );
  });
}
