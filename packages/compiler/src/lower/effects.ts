import type { Typed } from "../check/tree";
import { isReference, isScalar } from "../check/type-rules";
import { storedSize } from "../program/types";
import { lowerAction } from "./actions";
import type { Builder } from "./builder";
import { emitCall } from "./calls";
import { repeat, temporaryPlace } from "./cleanups";
import { branch, eitherArm } from "./control";
import { place } from "./places";
import { assign, update } from "./stores";
import { unwind } from "./unwinding";
import { value } from "./values";

/** Emits an expression whose value nothing uses. */
export function effect(b: Builder, node: Typed): void {
  switch (node.kind) {
    case "constant":
    case "variable":
      return;
    case "convert":
      return effect(b, node.operand);
    case "temporary":
      temporaryPlace(b, node);
      return;
    case "repeat":
      return repeat(b, node);
    case "statements":
      return b.within(() => lowerAction(b, node.action));
    case "unwind":
      return unwind(b);
    case "zero":
      if (storedSize(node.target.type) === 0) return;
      return b.emit({
        kind: "clear",
        place: place(b, node.target),
        size: storedSize(node.target.type),
        isInitialised: true,
      });
    case "call":
      return emitCall(b, node);
    case "assign":
      assign(b, node, false);
      return;
    case "update":
      update(b, node, false);
      return;
    case "comma":
      effect(b, node.left);
      return effect(b, node.right);
    case "conditional":
      return eitherArm(b, node, (arm) => effect(b, arm));
    case "logical": {
      const end = b.label();
      branch(b, node, true, end);
      return b.emit({ kind: "label", label: end });
    }
    default:
      if (node.kind === "pointee" && isReference(node.pointer.type)) effect(b, node.pointer);
      else if (isScalar(node.type)) b.emit({ kind: "discard", value: value(b, node) });
      else b.emit({ kind: "discard", value: b.address(place(b, node)) });
  }
}
