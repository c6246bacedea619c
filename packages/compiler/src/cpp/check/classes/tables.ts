// What an object knows of its class as the program runs. A table is a row of words: where the whole
// object begins, the list of its bases, its `type_info`, its plan, and for each virtual function its
// address and its `this`. The offsets of the virtual bases stand before the first word.
//
// Where a class's virtual bases lie depends on what it is a part of. So whoever calls its constructor
// or its destructor first gives the object a table for that place, and the plan in it tells the rest:
// whether the object is whole, its other tables with their offsets, and the tables to give its bases.
import { LONG } from "../../../arithmetic/integers";
import { constant, truth, variableNode } from "../../../check/build";
import { functionNode, pointee } from "../../../check/expressions/access";
import { addressOf, asValue } from "../../../check/expressions/conversions";
import { newStatic } from "../../../check/linking/statics";
import type { Routine } from "../../../check/routine";
import { newLocal, type Typed } from "../../../check/tree";
import { constOf, isConst, pointerTo, storageOf, VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import type { Callable, ClassInfo, Field } from "../entities";
import { want } from "../expressions/invocation";
import { signatureOf } from "../functions/signatures";
import { assign, inTurn, noEffect } from "../objects/effects";
import { baseOffset, classOf, unqualifiedKey } from "../types";
import { publicParts, tablesOf, wholeOf, type Subobject, type Table } from "./subobjects";

const WORD = pointerTo(VOID);
const [TOP, BASES, TYPE, PLAN, FIRST_SLOT] = [0, 1, 2, 3, 4];

interface Written {
  /** Of the pointer to it. */
  readonly offset: number;
  readonly address: Typed;
}

export class Tables {
  private readonly numbers = new Map<string, bigint>();
  private readonly lists = new Map<string, Typed>();
  private readonly tables = new Map<Subobject, Written[]>();

  /** Stands for the type as the program runs. It is never 0. */
  numberOf(type: CType, span: Span): Typed {
    const key = unqualifiedKey(type);
    const number = this.numbers.get(key) ?? BigInt(this.numbers.size + 1);
    this.numbers.set(key, number);
    return constant(number, LONG, span);
  }

  /** The types that an object of this one can be taken for, each with its offset, and then 0. */
  basesOf(c: CppChecker, type: CType, span: Span): Typed {
    const key = unqualifiedKey(type);
    const list = this.lists.get(key) ?? this.listOf(c, guisesOf(type), span);
    this.lists.set(key, list);
    return { ...list, span };
  }

  private listOf(c: CppChecker, guises: readonly Guise[], span: Span): Typed {
    const words = guises.flatMap(({ type, offset }) => [
      this.numberOf(type, span),
      number(offset, span),
    ]);
    return staticWords(c, [...words, number(0, span)], span);
  }

  /** Those of a whole object of the class, its own first. */
  ofClass(c: CppChecker, info: ClassInfo, span: Span): Written[] {
    return this.written(c, wholeOf(info), wholeOf(info), span);
  }

  /** The tables that a part of the whole has while its own constructor or destructor runs. */
  private written(c: CppChecker, whole: Subobject, object: Subobject, span: Span): Written[] {
    const known = this.tables.get(object);
    if (known) return known;
    const { info, offset: start } = object;
    const bases = this.listOf(c, guisesWithin(object), span);
    const type = c.shared.typeInfos.addressIfUsed(c, info.type, span) ?? number(0, span);
    const write = ({ part, slots }: Table, plan = number(0, span)): Written => {
      const { offset } = part;
      c.shared.spend(slots.length + 1, span);
      const before = virtualOffsets(whole, part)
        .map((one) => number(one, span))
        .reverse();
      const functions = slots.flatMap((slot) => [
        slot.method.isPure ? number(0, span) : addressOfFunction(c, slot.method, span),
        number(slot.offset - offset, span),
      ]);
      const words = staticWords(
        c,
        [...before, number(start - offset, span), bases, type, plan, ...functions],
        span,
      );
      const address =
        before.length > 0 ? shifted(words, number(8 * before.length, span), words.type) : words;
      return { offset: offset - start, address };
    };
    const [own, ...rest] = tablesOf(object);
    const others = rest.map((table) => write(table));
    const plan = (): Typed[] => [
      number(Number(object === whole), span),
      ...others.flatMap(({ offset, address }) => [number(offset, span), address]),
      ...plannedBases(object).map(([, base]) => this.written(c, whole, base, span)[0].address),
    ];
    const all = [
      write(own, hasPlan(info.type) ? staticWords(c, plan(), span) : undefined),
      ...others,
    ];
    this.tables.set(object, all);
    return all;
  }
}

export function hasPlan(type: CType): boolean {
  return Boolean(classOf(type)?.virtualBases.length);
}

function plannedBases({ bases }: Subobject): [Field, Subobject][] {
  return [...bases].filter(([, { info }]) => hasPlan(info.type));
}

/** From the part to each virtual base of the outermost class that shares its table pointer. */
function virtualOffsets(whole: Subobject, part: Subobject): number[] {
  const { info } =
    [...whole.all].find((one) => one.info.virtuals && one.offset === part.offset) ?? part;
  return info.virtualBases.map(
    ({ type }) => (baseOffset(whole.info.type, type) ?? 0) - part.offset,
  );
}

export function wordOfBase({ virtualBases }: ClassInfo, base: ClassInfo | null): number {
  return -1 - virtualBases.findIndex((one) => one === base);
}

/** What a constructor or a destructor does with its object's tables. */
export interface Plan {
  /** Comes before all else. */
  readonly start: Typed;
  /** Makes the object one of this class. */
  readonly adopt: Typed;
  /** The truth that the virtual bases are its to make and to end. */
  readonly isWhole: Typed;
  /** What to give a base, or with null the object itself, before a call. Null if it needs none. */
  tableFor(part: Field | null): Typed | null;
}

export function planOf(c: CppChecker, routine: Routine, info: ClassInfo, self: Typed): Plan {
  const { span } = self;
  if (!hasPlan(info.type)) {
    const tables = info.virtuals ? c.shared.tables.ofClass(c, info, span) : [];
    const stores = tables.map(({ offset, address }) => assign(tablePointer(self, offset), address));
    return {
      start: noEffect(span),
      adopt: inTurn(stores, span),
      isWhole: noEffect(span),
      tableFor: () => null,
    };
  }
  const variable = newLocal(null, storageOf(WORD), span);
  routine.locals.push(variable);
  const table = variableNode(variable, span);
  const word = (index: number, type: CType): Typed =>
    wordAt(c, wordAt(c, table, PLAN, pointerTo(WORD)), index, type);
  const others = tablesOf(wholeOf(info))
    .slice(1)
    .map((_, i) => {
      const part = shifted(
        addressOf(c, self, self.type, span),
        word(1 + 2 * i, LONG),
        pointerTo(WORD),
      );
      return giveTable(pointee(c, part, span), word(2 + 2 * i, WORD));
    });
  const bases = plannedBases(wholeOf(info)).map(([part]) => part);
  return {
    start: assign(table, tablePointer(self, 0)),
    adopt: inTurn([giveTable(self, table), ...others], span),
    isWhole: truth(word(0, LONG)),
    tableFor(part) {
      if (!part) return table;
      return bases.includes(part) ? word(1 + 2 * others.length + bases.indexOf(part), WORD) : null;
    },
  };
}

export function giveTable(object: Typed, table: Typed): Typed {
  return assign(tablePointer(object, 0), table);
}

function number(value: number, span: Span): Typed {
  return constant(BigInt(value), LONG, span);
}

interface Guise {
  readonly type: CType;
  readonly offset: number;
}

function guisesWithin(object: Subobject): Guise[] {
  return publicParts(object).map(({ info, offset }) => ({
    type: info.type,
    offset: offset - object.offset,
  }));
}

function guisesOf(type: CType): Guise[] {
  if (type.kind === "pointer") {
    const targets = [...guisesOf(type.target), { type: VOID, offset: 0 }].filter(
      ({ offset }) => offset === 0,
    );
    return targets.flatMap(({ type: one }) =>
      [constOf(one), ...(isConst(type.target) ? [] : [one])].map((target) => ({
        type: pointerTo(target),
        offset: 0,
      })),
    );
  }
  const info = classOf(type);
  return info?.type.record.members ? guisesWithin(wholeOf(info)) : [{ type, offset: 0 }];
}

/** The address of a new static that holds these constants. */
export function staticWords(c: CppChecker, words: readonly Typed[], span: Span): Typed {
  const type: CType = { kind: "array", element: constOf(WORD), length: words.length };
  const variable = newStatic(null, type, span);
  c.linker.statics.define(
    variable,
    words.map((value, i) => ({ offset: 8 * i, size: 8, value, member: null })),
    span,
  );
  return addressOf(c, variableNode(variable, span), WORD, span);
}

export function addressOfFunction(c: CppChecker, callable: Callable, span: Span): Typed {
  want(c, callable);
  const at = callable.span.source.isSystem ? span : callable.span;
  return asValue(c, functionNode(c, callable.symbol, signatureOf(c, callable), at));
}

function tablePointer(object: Typed, offset: number): Typed {
  // Marked as storage, it is not taken for a buffer that two objects share.
  return { kind: "member", type: storageOf(WORD), object, offset, span: object.span };
}

function wordAt(c: CppChecker, words: Typed, index: number, type: CType): Typed {
  const { span } = words;
  const object = pointee(
    c,
    index < 0 ? shifted(words, number(8 * index, span), words.type) : words,
    span,
  );
  return { kind: "member", type, object, offset: 8 * Math.max(index, 0), span };
}

function wordOf(c: CppChecker, pointer: Typed, index: number, type: CType): Typed {
  return wordAt(c, tablePointer(pointee(c, pointer, pointer.span), 0), index, type);
}

/** The pointer, moved on by some bytes. */
export function shifted(pointer: Typed, index: Typed, type: CType): Typed {
  return { kind: "advance", type, pointer, index, stride: 1, span: pointer.span };
}

/** In these, the pointer is evaluated more than once. */
export function wholeObject(c: CppChecker, pointer: Typed): Typed {
  return shifted(pointer, wordOf(c, pointer, TOP, LONG), WORD);
}

export function basesOfObject(c: CppChecker, pointer: Typed): Typed {
  return wordOf(c, pointer, BASES, WORD);
}

export function typeOfObject(c: CppChecker, pointer: Typed): Typed {
  return wordOf(c, pointer, TYPE, WORD);
}

export function offsetOfVirtualBase(
  c: CppChecker,
  pointer: Typed,
  from: CType,
  base: CType,
): Typed {
  return wordOf(c, pointer, wordOfBase(classOf(from) as ClassInfo, classOf(base)), LONG);
}

export function overrider(
  c: CppChecker,
  pointer: Typed,
  { owner, slot }: Callable,
): { callee: Typed; self: Typed } {
  const index = FIRST_SLOT + 2 * [...(owner?.virtuals?.keys() ?? [])].indexOf(slot ?? "");
  return {
    callee: wordOf(c, pointer, index, WORD),
    self: shifted(pointer, wordOf(c, pointer, index + 1, LONG), pointer.type),
  };
}
