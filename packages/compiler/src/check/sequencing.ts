// Finds an expression that changes something and also uses it, with no order between the two.
import { isShift } from "../arithmetic/operators";
import { textOf } from "../lex/source-text";
import type { Checker } from "./checker";
import type { Action, Call, Typed, Variable } from "./tree";

interface Use {
  readonly place: Typed;
  readonly isWrite: boolean;
  /** A sequence point has followed it, so it is done before the value around it is known. */
  isDone: boolean;
}

type Visit = () => void;

/** C++17 orders these as it does the built-in ones, even where they are calls. */
const ASSIGNING_OPERATOR = /operator(?:[-+*/%&|^]|<<|>>)?=$/;

export function warnOfUnsequenced(c: Checker, action: Action): void {
  const check = (node: Typed): void => new Sequencing(c).value(node);
  if (action.kind === "sequence") for (const one of action.actions) warnOfUnsequenced(c, one);
  else if (action.kind === "guarded") warnOfUnsequenced(c, action.body);
  else if (action.kind === "initialise") for (const { value } of action.parts) check(value);
  else if (action.kind === "allocate") check(action.size);
  else if ("value" in action && action.value) check(action.value);
}

/** Walks one full expression. Two places are the same if they are written the same way. */
class Sequencing {
  private readonly uses: Use[] = [];
  private readonly numbers = new Map<Variable, number>();
  private readonly isCpp: boolean;
  private writes = 0;
  private hasWarned = false;

  constructor(private readonly c: Checker) {
    this.isCpp = c.dialect !== null;
  }

  value(node: Typed): void {
    switch (node.kind) {
      case "variable":
      case "pointee":
      case "element":
      case "member":
        this.place(node);
        return this.note(node, false);
      case "address":
        return this.place(node.operand);
      case "convert":
        return this.value(node.operand);
      case "arithmetic":
        return this.operands([node.left, node.right], this.isCpp && isShift(node.operator));
      case "compare":
      case "distance":
        return this.operands([node.left, node.right], false);
      case "advance":
        return this.operands([node.pointer, node.index], false);
      case "logical":
      case "comma":
        this.completed(() => this.value(node.left));
        return this.value(node.right);
      case "conditional":
        this.completed(() => this.value(node.test));
        return this.operands([node.whenTrue, node.whenFalse], true);
      case "assign":
        return this.store(node.target, () => this.place(node.target), node.value);
      case "update":
        return this.store(node.target, () => this.value(node.target), node.operand);
      case "call":
        return this.completed(() => this.call(node));
      case "literal":
        return this.completed(() => node.parts.forEach(({ value }) => this.value(value)));
      case "temporary":
        return this.value(node.construct);
    }
  }

  /** What finding the place evaluates, without reading it. */
  private place(node: Typed): void {
    if (node.kind === "member") this.place(node.object);
    else if (node.kind === "element")
      this.together([() => this.place(node.array), () => this.value(node.index)], this.isCpp);
    else if (node.kind === "pointee") {
      const { pointer, span } = node;
      // `p[i]` shares its span with the sum that it stands for, and `*(p + i)` does not.
      if (pointer.kind === "advance" && pointer.span === span)
        this.operands([pointer.pointer, pointer.index], this.isCpp);
      else this.value(pointer);
    } else if (node.kind !== "variable") this.value(node);
  }

  /** C++17 leaves the order of arguments open, though it does not interleave them. */
  private call({ callee, operands, leading = 0 }: Call): void {
    const isIndirect = "pointer" in callee;
    const all = isIndirect ? [callee.pointer, ...operands] : operands;
    const ordered = isIndirect
      ? Number(this.isCpp)
      : ASSIGNING_OPERATOR.test(callee.name)
        ? all.length
        : leading;
    this.operands(all.slice(0, ordered), true);
    this.operands(all.slice(ordered), false);
  }

  private store(target: Typed, visitTarget: Visit, source: Typed): void {
    const from = this.uses.length;
    this.together([visitTarget, () => this.value(source)], this.isCpp);
    // In C the store waits for the value of `i++`, but not for its effect.
    const pending = this.isCpp
      ? []
      : this.uses.slice(from).filter((use) => use.isWrite && !use.isDone);
    const key = pending.length > 0 ? this.keyOf(target) : null;
    if (key !== null && pending.some(({ place }) => this.keyOf(place) === key)) this.warn(target);
    this.note(target, true);
  }

  private operands(nodes: readonly Typed[], isOrdered: boolean): void {
    this.together(
      nodes.map((node) => () => this.value(node)),
      isOrdered,
    );
  }

  /** Visits each operand. Unless they are ordered, what one writes no other may use. */
  private together(visits: readonly Visit[], isOrdered: boolean): void {
    const { writes, uses } = this;
    const ranges = visits.map((visit) => {
      const from = uses.length;
      visit();
      return [from, uses.length];
    });
    if (isOrdered || this.writes === writes) return;
    const firstUsers = new Map<string, number>();
    const written = new Map<string, Typed>();
    const shared = new Set<string>();
    ranges.forEach(([from, to], operand) => {
      for (const { place, isWrite } of uses.slice(from, to)) {
        const key = this.keyOf(place);
        if (key === null) continue;
        if (!firstUsers.has(key)) firstUsers.set(key, operand);
        if (firstUsers.get(key) !== operand) shared.add(key);
        if (isWrite && !written.has(key)) written.set(key, place);
      }
    });
    for (const [key, place] of written) if (shared.has(key)) this.warn(place);
  }

  private completed(visit: Visit): void {
    const from = this.uses.length;
    visit();
    for (let i = from; i < this.uses.length; i++) this.uses[i].isDone = true;
  }

  private note(place: Typed, isWrite: boolean): void {
    this.uses.push({ place, isWrite, isDone: false });
    if (isWrite) this.writes++;
  }

  private warn({ span }: Typed): void {
    if (!this.hasWarned) this.c.findings.warn("unsequenced", span, { text: textOf(span) });
    this.hasWarned = true;
  }

  /** Equal for two expressions that surely mean the same. Null for one that has an effect. */
  private keyOf(node: Typed): string | null {
    const made = (sign: string, ...parts: Typed[]): string | null => {
      const keys = parts.map((part) => this.keyOf(part));
      return keys.includes(null) ? null : `${sign}(${keys.join()})`;
    };
    switch (node.kind) {
      case "constant":
        return `${node.value}`;
      case "variable": {
        const { variable } = node;
        if (!this.numbers.has(variable)) this.numbers.set(variable, this.numbers.size);
        return variable.name === null ? null : `#${this.numbers.get(variable)}`;
      }
      case "member":
        return made(`.${node.offset}:${node.bits?.offset}`, node.object);
      case "element":
        return made("[]", node.array, node.index);
      case "pointee":
        return made("*", node.pointer);
      case "advance":
        return made(`+${node.stride}`, node.pointer, node.index);
      case "arithmetic":
        return made(node.operator, node.left, node.right);
      case "address":
        return made("&", node.operand);
      case "convert":
        return made("cast", node.operand);
      default:
        return null;
    }
  }
}
