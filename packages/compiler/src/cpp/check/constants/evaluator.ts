// Runs checked code as the compiler works, for `constexpr`. It gives up at whatever a run must decide.
import { CHAR } from "../../../arithmetic/integers";
import { compared, computed, convertedValue } from "../../../arithmetic/scalars";
import {
  isLvalue,
  type Action,
  type Call,
  type Definition,
  type FunctionSymbol,
  type Target,
  type Typed,
  type Variable,
} from "../../../check/tree";
import { innermostElement, isScalar } from "../../../check/type-rules";
import { MAX_CONSTANT_DEPTH, MAX_CONSTANT_STEPS } from "../../../limits";
import { sizeOf } from "../../../program/types";
import { isSame } from "../types";
import {
  clear,
  load,
  moved,
  NOT_CONSTANT,
  store,
  type Address,
  type Cells,
  type Value,
} from "./cells";

type Frame = Map<Variable, Cells>;

/** What the evaluator may know of the program. */
export interface Knowledge {
  /** What gives a `const` variable its value. */
  initialiserOf(variable: Variable): Action | undefined;
  /** Null unless the function may run now. */
  definitionOf(symbol: FunctionSymbol): Definition | null;
}

export const TOO_LONG = new Error("The value takes too long to work out");

export class Evaluator {
  private readonly constants: Frame = new Map();
  private readonly given = new Map<Typed, Value>();
  private frame: Frame = new Map();
  private stepsLeft = MAX_CONSTANT_STEPS;
  private depth = 0;

  constructor(private readonly knowledge: Knowledge) {}

  number(node: Typed): bigint {
    const value = this.value(node);
    if (typeof value !== "bigint") throw NOT_CONSTANT;
    return value;
  }

  private value(node: Typed): Value {
    if (--this.stepsLeft < 0 || ++this.depth > MAX_CONSTANT_DEPTH) throw TOO_LONG;
    const value = this.given.get(node) ?? this.evaluated(node);
    this.depth--;
    return value;
  }

  private evaluated(node: Typed): Value {
    switch (node.kind) {
      case "constant":
        return node.value;
      case "address":
        return this.place(node.operand);
      case "convert": {
        const value = this.value(node.operand);
        const isNumeric = typeof value === "bigint" && isScalar(node.type);
        return isNumeric ? convertedValue(value, node.operand.type, node.type) : value;
      }
      case "arithmetic": {
        const outcome = computed(
          node.operator,
          node.type,
          this.number(node.left),
          this.number(node.right),
        );
        if (!outcome?.isDefined) throw NOT_CONSTANT;
        return outcome.value;
      }
      case "compare": {
        const [left, right] = [node.left, node.right].map((one) => this.ordinal(one));
        return compared(node.operator, node.left.type, left, right);
      }
      case "distance":
        return (this.ordinal(node.left) - this.ordinal(node.right)) / BigInt(node.stride);
      case "advance":
        return moved(this.value(node.pointer), Number(this.number(node.index)) * node.stride);
      case "logical": {
        const left = this.number(node.left);
        return (left !== 0n) === (node.operator === "||") ? left : this.number(node.right);
      }
      case "conditional":
        return this.value(this.number(node.test) ? node.whenTrue : node.whenFalse);
      case "comma":
        this.effect(node.left);
        return this.value(node.right);
      case "assign": {
        const value = this.value(node.value);
        return store(this.place(node.target), value, sizeOf(node.value.type), node.type);
      }
      case "update": {
        const place = this.place(node.target);
        const [operand, old] = [this.value(node.operand), load(place, node.type)];
        this.given.set(node.operand, operand).set(node.old, old);
        const value = store(place, this.value(node.value), 0, node.type);
        this.given.clear();
        return node.isPostfix ? old : value;
      }
      case "zero":
        clear(this.place(node.target), sizeOf(node.target.type));
        return 0n;
      case "repeat":
        while (this.number(node.test)) this.effect(node.body);
        return 0n;
      case "call":
        return this.call(node);
      default:
        return load(this.place(node), node.type);
    }
  }

  private effect(node: Typed): void {
    if (isLvalue(node)) this.place(node);
    else this.value(node);
  }

  /** A number, or a pointer as a number that orders it within its variable and is not null. */
  private ordinal(node: Typed): bigint {
    const value = this.value(node);
    if (typeof value === "bigint") return value;
    const variable = [...this.constants.values(), ...this.frame.values()].indexOf(value.cells) + 2;
    return (BigInt(variable) << 32n) + BigInt(value.offset);
  }

  private place(node: Typed): Address {
    switch (node.kind) {
      case "variable":
        return { cells: this.cellsOf(node.variable), offset: 0 };
      case "temporary":
        this.frame.set(node.variable, new Map());
        this.effect(node.construct);
        return { cells: this.cellsOf(node.variable), offset: 0 };
      case "pointee":
        return moved(this.value(node.pointer), 0);
      case "member":
        if (node.bits) throw NOT_CONSTANT;
        return moved(this.place(node.object), node.offset);
      case "element": {
        const index = Number(this.number(node.index));
        if (index < 0 || index >= node.length) throw NOT_CONSTANT;
        return moved(this.place(node.array), index * sizeOf(node.type));
      }
      default:
        if (isScalar(node.type) || !["call", "comma", "conditional", "assign"].includes(node.kind))
          throw NOT_CONSTANT;
        return moved(this.value(node), 0);
    }
  }

  private cellsOf(variable: Variable): Cells {
    const known = this.frame.get(variable) ?? this.constants.get(variable);
    if (known) return known;
    const cells: Cells = new Map();
    const initialiser = this.knowledge.initialiserOf(variable);
    const isText = variable.storage === "static" && variable.isReadOnly && variable.name === null;
    if (!initialiser && !isText) throw NOT_CONSTANT;
    this.constants.set(variable, cells);
    if (initialiser) this.run(initialiser);
    else if (isText && isSame(innermostElement(variable.type), CHAR))
      variable.bytes.forEach((byte, i) => cells.set(i, BigInt.asIntN(8, BigInt(byte))));
    else throw NOT_CONSTANT;
    return cells;
  }

  private call({ callee, operands }: Call): Value {
    const values = operands.map((operand) => this.value(operand));
    const definition = "pointer" in callee ? null : this.knowledge.definitionOf(callee);
    if (definition?.parameters.length !== values.length) throw NOT_CONSTANT;
    const { parameters, locals, body } = definition;
    const outer = this.frame;
    this.frame = new Map(
      [...parameters, ...locals].map((local) => [local, new Map<number, Value>()]),
    );
    parameters.forEach(({ type }, i) =>
      store({ cells: this.cellsOf(parameters[i]), offset: 0 }, values[i], sizeOf(type), type),
    );
    const result = this.run(body);
    this.frame = outer;
    return result;
  }

  private run(body: Action): Value {
    const { actions, labels } = flattened(body);
    for (let next = 0; next < actions.length; next++) {
      if (--this.stepsLeft < 0) throw TOO_LONG;
      const action = actions[next];
      if (action.kind === "return") return action.value ? this.value(action.value) : 0n;
      const target = this.perform(action);
      if (target) next = labels.get(target) ?? actions.length;
    }
    return 0n;
  }

  /** Gives where it jumps to, if it does. */
  private perform(action: Action): Target | null {
    if (action.kind === "jump") return action.target;
    if (action.kind === "branch")
      return (this.number(action.value) !== 0n) === action.when ? action.target : null;
    if (action.kind === "switch") {
      const key = this.number(action.value);
      return (
        action.cases.find(({ value, last }) => value <= key && key <= last)?.target ??
        action.otherwise
      );
    }
    if (action.kind === "evaluate") this.effect(action.value);
    if (action.kind === "initialise") {
      const start = { cells: this.cellsOf(action.variable), offset: 0 };
      start.cells.clear();
      for (const { offset, size, value, bits } of action.parts) {
        if (bits) throw NOT_CONSTANT;
        store(moved(start, offset), this.value(value), size, value.type);
      }
    }
    return null;
  }
}

const flat = new WeakMap<Action, { actions: Action[]; labels: Map<Target, number> }>();

function flattened(body: Action): { actions: Action[]; labels: Map<Target, number> } {
  const known = flat.get(body);
  if (known) return known;
  const [actions, labels] = [new Array<Action>(), new Map<Target, number>()];
  const add = (action: Action): void => {
    if (action.kind === "sequence") return action.actions.forEach(add);
    if (action.kind === "guarded") return add(action.body);
    if (action.kind === "label") labels.set(action.target, actions.length);
    actions.push(action);
  };
  add(body);
  flat.set(body, { actions, labels });
  return { actions, labels };
}
