// A temporary that a variable's reference is bound to lives as long as that variable.
import type { Typed, TypedOf } from "../../../check/tree";
import { isReference } from "../../../check/type-rules";
import { classOf } from "../types";

/** Gives what stands in place of a temporary that must outlive its statement. */
export type Keep = (temporary: TypedOf<"temporary">) => Typed;

/** The making of a variable, with `keep` applied to each temporary that it binds, in order. */
export function extended(made: Typed, keep: Keep): Typed {
  if (made.kind === "comma")
    return { ...made, left: extended(made.left, keep), right: extended(made.right, keep) };
  if (made.kind !== "assign" || !isBinding(made.target)) return made;
  return { ...made, value: keepingWhole(made.value, keep) };
}

/** An `initializer_list` holds its array as a reference would. */
function isBinding(target: Typed): boolean {
  const owner = target.kind === "member" ? classOf(target.object.type) : null;
  return isReference(target.type) || owner?.instance?.template.name === "initializer_list";
}

/** A reference to a part of a temporary keeps the whole of it. */
function keepingWhole(node: Typed, keep: Keep): Typed {
  switch (node.kind) {
    case "temporary":
      return keep(node);
    case "address":
    case "convert":
      return { ...node, operand: keepingWhole(node.operand, keep) };
    case "member":
      return { ...node, object: keepingWhole(node.object, keep) };
    case "element":
      return { ...node, array: keepingWhole(node.array, keep) };
    case "comma":
      return { ...node, right: keepingWhole(node.right, keep) };
    case "pointee":
      return isReference(node.pointer.type)
        ? { ...node, pointer: keepingWhole(node.pointer, keep) }
        : node;
    default:
      return node;
  }
}
