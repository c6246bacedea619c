// `new` and `delete`.
import { LONG, SIZE } from "../../../arithmetic/integers";
import { arithmetic, cast, comma, constant, convert, truth } from "../../../check/build";
import { namedType } from "../../../check/declarations/declarators";
import { requireFixed } from "../../../check/declarations/varying";
import { pointee } from "../../../check/expressions/access";
import { asInteger, asValue } from "../../../check/expressions/conversions";
import { expression, value } from "../../../check/expressions/expressions";
import type { Typed } from "../../../check/tree";
import { pointerTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { ExpressionOf } from "../../../parse/syntax";
import { typeName } from "../../../program/type-name";
import { sizeOf, type CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { wholeObject } from "../classes/tables";
import { fillingElements } from "../exceptions/filling";
import { freeingOnUnwind } from "../exceptions/throwing";
import { defaultInitialiser, initialiser, valueInitialiser } from "../objects/construction";
import { forEachIndex, inTurn, keeping, lengthOf, when } from "../objects/effects";
import { destruction } from "../objects/lifetimes";
import { initialiserOf, type Given } from "../overloading/arguments";
import { scalar } from "../overloading/conversions";
import { classOf, isTrivial } from "../types";
import { libraryCall } from "./calls";
import { machineCall, sizeConstant } from "./machine-calls";

function elementAt(pointer: Typed, type: CType, index: Typed): Typed {
  const { span } = pointer;
  return {
    kind: "pointee",
    type,
    pointer: { kind: "advance", type: pointer.type, pointer, index, stride: sizeOf(type), span },
    span,
  };
}

export function newExpression(c: CppChecker, node: ExpressionOf<"new">): Typed {
  const { span } = node;
  const type = namedType(c, node.target);
  requireFixed(c, type, span);
  c.requireComplete(type, span);
  const given = node.initialiser && initialiserOf(c, node.initialiser);
  const size = sizeConstant(type, span);
  const written = node.place && value(c, node.place);
  // `nothrow` and the library's `__for_user` stand where a place would, and are none.
  const place = written && !classOf(written.type) ? written : null;
  const suffix = written && !place && span.source.isSystem ? "_for_user" : "";
  const count = node.count && convert(asInteger(c, expression(c, node.count)), LONG);
  const array = (length: Typed): Typed =>
    newArray(c, `__new_array${suffix}`, type, length, given, span);
  if (count && written && !place && !suffix)
    return keeping(count, (kept) => ifRoom(c, kept, size, array(kept)));
  if (count) return array(written ? count : checkedCount(c, count, size));
  if (type.kind === "array")
    return newArray(c, "__new_array", type.element, lengthOf(type, span), given, span);
  const block = cast(
    place ?? machineCall(c, `__new${suffix}`, [size], span),
    pointerTo(type),
    span,
  );
  if (!given && isTrivial(type, "default")) return block;
  const make = given
    ? initialiser(c, type, given, span)
    : defaultInitialiser(c, type, typeName(type), span);
  return keeping(block, (pointer) => {
    const made = make(pointee(c, pointer, span));
    // A container may reuse the place of a removed element, and only a plain store covers all of it.
    const isReusing = place && span.source.isSystem && made.kind !== "assign";
    const before = isReusing ? [machineCall(c, "__occupy", [pointer, size], span)] : [];
    const guarded = place ? made : freeingOnUnwind(c, pointer, "__delete", made);
    return inTurn([...before, guarded, cast(pointer, pointer.type, span)], span);
  });
}

/** `new (nothrow)` gives a null pointer for too many elements. */
function ifRoom(c: CppChecker, count: Typed, size: Typed, made: Typed): Typed {
  const { type, span } = made;
  const test = truth(machineCall(c, "__has_room", [convert(count, SIZE), size], span));
  return {
    kind: "conditional",
    type,
    test,
    whenTrue: made,
    whenFalse: constant(0n, type, span),
    span,
  };
}

/** Where a `catch` is waiting, too many elements are an exception. Otherwise they stop the run. */
function checkedCount(c: CppChecker, count: Typed, size: Typed): Typed {
  const { span } = count;
  if (!c.shared.hasHandlers) return count;
  return keeping(count, (kept) =>
    comma(libraryCall(c, "__require_array", [kept, size], span), kept, span),
  );
}

function newArray(
  c: CppChecker,
  allocator: string,
  type: CType,
  length: Typed,
  given: Given | null,
  span: Span,
): Typed {
  const allocated = (count: Typed): Typed => {
    const bytes = arithmetic("*", LONG, count, constant(BigInt(sizeOf(type)), LONG, span), span);
    return cast(machineCall(c, allocator, [convert(bytes, SIZE)], span), pointerTo(type), span);
  };
  if (!given && isTrivial(type, "default")) return allocated(length);
  const items = given && "items" in given ? given.items : [];
  const firsts = items.map((item) => initialiser(c, type, item, item.span));
  const isFull = length.kind === "constant" && length.value <= items.length;
  const rest =
    !isFull &&
    (given ? valueInitialiser(c, type, span) : defaultInitialiser(c, type, typeName(type), span));
  return keeping(length, (count) =>
    keeping(allocated(count), (pointer) => {
      const at = (index: Typed): Typed => elementAt(pointer, type, index);
      const filled = fillingElements(c, at, span, (made) => {
        const effects = firsts.map((make, i) => made(make(at(constant(BigInt(i), LONG, span)))));
        if (rest) effects.push(forEachIndex(items.length, count, (index) => made(rest(at(index)))));
        return inTurn(effects, span);
      });
      const made = freeingOnUnwind(c, pointer, "__delete_array", filled);
      return inTurn([made, cast(pointer, pointer.type, span)], span);
    }),
  );
}

export function deleteExpression(
  c: CppChecker,
  { operand, isArray, span }: ExpressionOf<"delete">,
): Typed {
  const given = asValue(c, scalar(c, expression(c, operand), false));
  if (given.type.kind !== "pointer") throw c.refuse("not-deletable", given);
  const { target } = given.type;
  const info = c.opened(target, span);
  const isVirtual = !isArray && Boolean(info?.destructor?.slot);
  const release = (pointer: Typed): Typed => {
    if (isArray || isVirtual || !info?.derived.length)
      return machineCall(c, isArray ? "__delete_array" : "__delete", [pointer], span);
    return keeping(pointer, (kept) =>
      comma(
        machineCall(c, "__deleting", [sizeConstant(target, span), kept], span),
        machineCall(c, "__delete", [kept], span),
        span,
      ),
    );
  };
  if (isTrivial(target, "destroy")) return release(given);
  return keeping(given, (pointer) => {
    // A block that is freed already has no size, so deleting it again is a double free and no more.
    const bytes = machineCall(c, "__block_size", [pointer], span);
    if (isVirtual) {
      const end = keeping(wholeObject(c, pointer), (whole) =>
        comma(destruction(c, pointee(c, pointer, pointer.span), span), release(whole), span),
      );
      return when(truth(pointer), when(truth(bytes), end, release(pointer)));
    }
    const count = arithmetic("/", SIZE, bytes, sizeConstant(target, span), span);
    const end = isArray
      ? forEachIndex("backwards", count, (index) =>
          destruction(c, elementAt(pointer, target, index), span),
        )
      : when(truth(bytes), destruction(c, pointee(c, pointer, pointer.span), span));
    return when(truth(pointer), comma(end, release(pointer), span));
  });
}
