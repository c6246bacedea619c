// What an object knows of its class as the program runs. A table is a row of words: where the whole
// object begins, the list of its bases, and for each virtual function its address and its `this`.
import { LONG } from "../../../arithmetic/integers";
import { constant, variableNode } from "../../../check/build";
import { functionNode, pointee } from "../../../check/expressions/access";
import { addressOf, asValue } from "../../../check/expressions/conversions";
import { newStatic } from "../../../check/linking/statics";
import type { Typed } from "../../../check/tree";
import { constOf, isConst, pointerTo, storageOf, VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import type { Callable, ClassInfo } from "../entities";
import { want } from "../expressions/invocation";
import { signatureOf } from "../functions/signatures";
import { assign, inTurn } from "../objects/effects";
import { classOf, unqualifiedKey } from "../types";
import { tablesOf, type Table } from "./virtuals";

const WORD = pointerTo(VOID);
const [TOP, BASES, FIRST_SLOT] = [0, 1, 2];

export class Tables {
  private readonly numbers = new Map<string, bigint>();
  private readonly lists = new Map<string, Typed>();
  private readonly tables = new Map<ClassInfo, { offset: number; address: Typed }[]>();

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
    const words = (): Typed[] =>
      guisesOf(type).flatMap((one) => [this.numberOf(one.type, span), number(one.offset, span)]);
    const list = this.lists.get(key) ?? staticWords(c, [...words(), number(0, span)], span);
    this.lists.set(key, list);
    return { ...list, span };
  }

  /** Makes the object one of this class, as its constructor and its destructor do. */
  adopt(c: CppChecker, info: ClassInfo, object: Typed): Typed {
    const { span } = object;
    const tables =
      this.tables.get(info) ?? tablesOf(info).map((table) => this.write(c, info, table, span));
    this.tables.set(info, tables);
    return inTurn(
      tables.map(({ offset, address }) => assign(tablePointer(object, offset), address)),
      span,
    );
  }

  private write(
    c: CppChecker,
    info: ClassInfo,
    { offset, slots }: Table,
    span: Span,
  ): { offset: number; address: Typed } {
    const words = slots.flatMap((slot) => [
      slot.method.isPure ? number(0, span) : addressOfFunction(c, slot.method, span),
      number(slot.offset - offset, span),
    ]);
    return {
      offset,
      address: staticWords(
        c,
        [number(-offset, span), this.basesOf(c, info.type, span), ...words],
        span,
      ),
    };
  }
}

function number(value: number, span: Span): Typed {
  return constant(BigInt(value), LONG, span);
}

function guisesOf(type: CType): { type: CType; offset: number }[] {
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
  const bases = (classOf(type)?.parts ?? []).filter(
    ({ isBase, access }) => isBase && access === "public",
  );
  return [
    { type, offset: 0 },
    ...bases.flatMap(({ member }) =>
      guisesOf(member.type).map((one) => ({ ...one, offset: member.offset + one.offset })),
    ),
  ];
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

function wordOf(c: CppChecker, pointer: Typed, index: number, type: CType): Typed {
  const { span } = pointer;
  const object = pointee(c, tablePointer(pointee(c, pointer, span), 0), span);
  return { kind: "member", type, object, offset: 8 * index, span };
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
