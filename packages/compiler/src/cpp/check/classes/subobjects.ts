// A whole object as the bases that lie in it, and which function each of their tables leads to.
import type { Callable, ClassInfo, Field } from "../entities";
import { classOf } from "../types";

export interface Subobject {
  readonly info: ClassInfo;
  /** From the start of the whole object. */
  readonly offset: number;
  readonly bases: ReadonlyMap<Field, Subobject>;
  /** Itself and all that lie in it, the outer before the inner. */
  readonly all: ReadonlySet<Subobject>;
}

const wholes = new WeakMap<ClassInfo, Subobject>();

/** The class is complete. */
export function wholeOf(whole: ClassInfo): Subobject {
  const shared = new Map<ClassInfo, Subobject>();
  const placed = (info: ClassInfo, offset: number): Subobject => {
    const bases = new Map<Field, Subobject>();
    for (const part of info.parts) {
      const base = part.isBase && classOf(part.member.type);
      if (!base) continue;
      const one = (part.virtual && shared.get(base)) || placed(base, offset + part.member.offset);
      if (part.virtual) shared.set(base, one);
      bases.set(part, one);
    }
    const all = new Set<Subobject>();
    const made = { info, offset, bases, all };
    for (const one of [made, ...[...bases.values()].flatMap((base) => [...base.all])]) all.add(one);
    return made;
  };
  const found = wholes.get(whole) ?? placed(whole, 0);
  wholes.set(whole, found);
  return found;
}

export function isRepeated({ all }: Subobject, base: ClassInfo): boolean {
  return [...all].filter(({ info }) => info === base).length > 1;
}

/** The object and the bases that anyone may take it for: those that are public, and there only once. */
export function publicParts(object: Subobject): Subobject[] {
  const reached = new Set([object]);
  for (const { bases } of reached)
    for (const [{ access }, base] of bases) if (access === "public") reached.add(base);
  return [...reached].filter(({ info }) => !isRepeated(object, info));
}

export interface Slot {
  readonly method: Callable;
  /** Where the part lies that it is a method of. */
  readonly offset: number;
  readonly isAmbiguous: boolean;
}

/** What one of an object's table pointers leads to. */
export interface Table {
  readonly part: Subobject;
  readonly slots: readonly Slot[];
}

/** One for the object, and one for each base that does not share the table of its derived class. */
export function tablesOf({ all }: Subobject): Table[] {
  const parts = [...all].filter(({ info }) => info.virtuals);
  const slot = (part: Subobject, key: string, inherited: Callable): Slot => {
    const overriding = parts.filter(
      (one) => one.all.has(part) && one.info.virtuals?.get(key)?.owner === one.info,
    );
    const last = overriding.filter(
      (one) => !overriding.some((other) => other !== one && other.all.has(one)),
    );
    const { info, offset } = last.at(0) ?? part;
    return { method: info.virtuals?.get(key) ?? inherited, offset, isAmbiguous: last.length > 1 };
  };
  return parts
    .filter((part) => parts.find(({ offset }) => offset === part.offset) === part)
    .map((part) => ({
      part,
      slots: [...(part.info.virtuals ?? [])].map(([key, method]) => slot(part, key, method)),
    }));
}
