import type { Typed } from "../check/tree";
import { mentionOf } from "../lex/source-text";
import type { Operand, Place } from "../program/code";
import { sizeOf } from "../program/types";
import { contents, placeOf, type Builder } from "./builder";
import { emitCall, returnedPlace } from "./calls";
import { temporaryPlace } from "./cleanups";
import { chosen } from "./control";
import { effect } from "./effects";
import { keptPlace } from "./ordering";
import { reach } from "./parts";
import { assign, initialise } from "./stores";
import { value } from "./values";

export function operand(b: Builder, node: Typed): Operand {
  const isBytes = node.type.kind === "struct" || node.type.kind === "array";
  return isBytes ? contents(place(b, node), node.type) : value(b, node);
}

/** Where an lvalue is. A struct that is only a value is given a place too. */
export function place(b: Builder, node: Typed): Place {
  const mention = mentionOf(node.span);
  if (["pointee", "member", "element"].includes(node.kind)) reach(b, node.span);
  switch (node.kind) {
    case "variable":
      if (node.variable.storage === "static") b.surroundings.use(node.variable);
      return placeOf(node.variable, mention);
    case "literal":
      b.temporaries.add(node.variable);
      initialise(b, node.variable, node.parts, node.span);
      return placeOf(node.variable, mention);
    case "temporary":
      return temporaryPlace(b, node);
    case "pointee": {
      const pointer = value(b, node.pointer);
      // `p[i]` is about `p`, and the sum has no text of its own.
      const named = node.pointer.kind === "advance" ? node.pointer.pointer : node.pointer;
      const root = {
        kind: "pointee",
        pointer,
        target: node.type,
        mention: mentionOf(named.span),
      } as const;
      return { root, offset: 0, subscripts: [], mention };
    }
    case "member": {
      const object = place(b, node.object);
      const { type } = node.object;
      const packing = type.kind === "struct" && type.record.isPacked ? { isPacked: true } : null;
      return { ...object, ...packing, offset: object.offset + node.offset, mention };
    }
    case "element": {
      const reached = place(b, node.array);
      const { mark } = b;
      const index = value(b, node.index);
      const array = keptPlace(b, reached, node.array.span, mark);
      const subscript = {
        index,
        length: node.length,
        stride: sizeOf(node.type),
        varying: node.varying && {
          length: value(b, node.varying.length),
          stride: value(b, node.varying.stride),
        },
        array: array.mention,
        arrayOffset: array.offset,
      };
      return { ...array, subscripts: [...array.subscripts, subscript], mention };
    }
    case "convert":
      return place(b, node.operand);
    case "comma":
      effect(b, node.left);
      return place(b, node.right);
    case "conditional":
      return chosen(b, node);
    case "assign":
      return assign(b, node, true);
    case "call": {
      emitCall(b, node);
      const result = b.temporary(node.type, node.span);
      b.store(result, contents(returnedPlace(node), node.type));
      return result;
    }
    default:
      throw new Error(`A ${node.kind} has no place`);
  }
}
