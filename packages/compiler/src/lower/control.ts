import type { Typed, TypedOf } from "../check/tree";
import type { Label, Place, Value } from "../program/code";
import type { Builder } from "./builder";
import { reachBranch } from "./parts";
import { operand } from "./places";
import { value } from "./values";

/** Jumps if the truth is `when`, and otherwise falls through. */
export function branch(b: Builder, node: Typed, when: boolean, to: Label): void {
  if (node.kind === "constant") {
    if ((node.value !== 0n) === when) b.emit({ kind: "jump", to });
  } else if (node.kind === "logical") {
    const deciding = node.operator === "||";
    const past = b.label();
    branch(b, node.left, deciding, deciding === when ? to : past);
    reachBranch(b, node.right);
    branch(b, node.right, when, to);
    b.emit({ kind: "label", label: past });
  } else if (node.kind === "compare" && node.isImplicit && isTruth(node.left)) {
    branch(b, node.left, when === (node.operator === "!="), to);
  } else {
    b.emit({ kind: "branch", condition: value(b, node), when, to });
  }
}

function isTruth({ kind }: Typed): boolean {
  return kind === "logical" || kind === "compare";
}

export function either(b: Builder, test: Typed, whenTrue: () => void, whenFalse: () => void): void {
  const [otherwise, end] = [b.label(), b.label()];
  branch(b, test, false, otherwise);
  whenTrue();
  b.emit({ kind: "jump", to: end });
  b.emit({ kind: "label", label: otherwise });
  whenFalse();
  b.emit({ kind: "label", label: end });
}

export function truthValue(b: Builder, node: TypedOf<"logical">): Value {
  const place = b.temporary(node.type, node.span);
  const set = (bit: bigint) => (): void =>
    b.store(place, { kind: "constant", scalar: "i32", value: bit });
  either(b, node, set(1n), set(0n));
  return { kind: "load", scalar: "i32", place };
}

export function chosen(b: Builder, node: TypedOf<"conditional">): Place {
  const place = b.temporary(node.type, node.span);
  eitherArm(b, node, (arm) => b.store(place, operand(b, arm)));
  return place;
}

export function eitherArm(
  b: Builder,
  node: TypedOf<"conditional">,
  lower: (arm: Typed) => void,
): void {
  const take = (arm: Typed) => (): void => {
    reachBranch(b, arm);
    lower(arm);
  };
  either(b, node.test, take(node.whenTrue), take(node.whenFalse));
}
