// The user's code in a few simple forms, so that `a[i]`, `*(p + i)` and `v.at(i)` all look alike.
import type { FunctionCode, Local, Program, Static } from "@mazestep/recorder";
import { remembered } from "@mazestep/recorder";
import type { Place, Value } from "./code";
import { variablesOf, type Variable } from "./variables";

/** A term stands for a thing and for its address alike. */
export type Term =
  | { readonly kind: "constant"; readonly value: number }
  | { readonly kind: "variable"; readonly variable: Variable }
  | {
      readonly kind: "element";
      readonly of: Term;
      readonly index: Term;
      /** The `next` of `nodes[i].next`. */
      readonly member?: string;
    }
  | {
      readonly kind: "arithmetic";
      readonly operator: string;
      readonly left: Term;
      readonly right: Term;
    }
  | { readonly kind: "unknown" };

/** One thing that a function does. Each element and each sum that it uses is listed too. */
export type Operation =
  | Extract<Term, { kind: "element" | "arithmetic" }>
  | { readonly kind: "store"; readonly target: Term; readonly value: Term }
  | { readonly kind: "compare"; readonly left: Term; readonly right: Term }
  | { readonly kind: "call"; readonly callee: FunctionCode; readonly operands: readonly Term[] };

type Instruction = FunctionCode["instructions"][number];
type Operand = Extract<Instruction, { kind: "store" }>["operand"];

const UNKNOWN: Term = { kind: "unknown" };
const ZERO: Term = { kind: "constant", value: 0 };

/** For each function that the user wrote. */
export const operationsOf = remembered(
  (program: Program): ReadonlyMap<FunctionCode, readonly Operation[]> =>
    new Map(
      program.functions
        .filter(({ isHidden }) => !isHidden)
        .map((code) => [code, new TermReader(program, code).operations]),
    ),
);

export const variableIn = (term: Term | undefined): Variable | null =>
  term?.kind === "variable" ? term.variable : null;

const variablesByRoot = remembered((program: Program) => {
  const roots = new Map<Local | Static, Variable[]>();
  for (const variable of [...variablesOf(program).values()].flat())
    roots.set(variable.root, [...(roots.get(variable.root) ?? []), variable]);
  return roots;
});

/** A variable and its members, the whole first. */
export function variablesUnder(program: Program, root: Local | Static): readonly Variable[] {
  return variablesByRoot(program).get(root) ?? [];
}

/** `s->top` and `(*s).top` are both `s.top`. */
const nameIn = (text: string): string =>
  text
    .replace(/\s/g, "")
    .replace(/\(\*([^()]+)\)\./g, "$1.")
    .replaceAll("->", ".")
    .replace(/^this\./, "");

class TermReader {
  readonly operations: Operation[] = [];
  private readonly temporaries = new Map<Local | Static, Term>();
  private returned = UNKNOWN;

  constructor(
    private readonly program: Program,
    code: FunctionCode,
  ) {
    for (const instruction of code.instructions) this.read(instruction);
  }

  private read(instruction: Instruction): void {
    switch (instruction.kind) {
      case "store": {
        const { root } = instruction.place;
        const value = this.termOf(instruction.operand);
        if (root.kind === "variable" && root.variable.name === null)
          this.temporaries.set(root.variable, value);
        else this.operations.push({ kind: "store", target: this.termAt(instruction.place), value });
        return;
      }
      case "call":
      case "library": {
        const operands = instruction.operands.map((each) => this.termOf(each));
        this.returned = UNKNOWN;
        if (instruction.kind === "library") this.readLibrary(instruction.name, operands);
        else if (instruction.callee.isHidden) this.readLibrary(instruction.callee.name, operands);
        else this.operations.push({ kind: "call", callee: instruction.callee, operands });
        return;
      }
      case "branch":
        return void this.termOf(instruction.condition);
      case "return":
        return void (instruction.operand && this.termOf(instruction.operand));
    }
  }

  private readLibrary(name: string, [first, second = UNKNOWN]: readonly Term[]): void {
    const store = (target: Term, value: Term): unknown =>
      this.operations.push({ kind: "store", target, value });
    if (/::(operator\[\]|at)$/.test(name)) this.returned = this.element(first, second);
    else if (/^(push|emplace)(_back)?$|^mem(cpy|move)$|^strn?cpy$/.test(name.replace(/.*::/, "")))
      store({ kind: "element", of: first, index: UNKNOWN }, second);
    else if (name === "swap") {
      store(first, second);
      store(second, first);
    }
  }

  private termOf(value: Operand): Term {
    switch (value.kind) {
      case "constant":
        return { kind: "constant", value: Number(value.value) };
      case "convert":
        return this.termOf(value.operand);
      case "address": {
        const term = this.termAt(value.place);
        // `&*p` is `p`.
        return term.kind === "element" && term.index === ZERO ? term.of : term;
      }
      case "load":
      case "bytes":
        return this.termAt(value.place);
      case "advance":
        return this.arithmetic("+", value.pointer, value.index);
      case "arithmetic":
        return this.arithmetic(value.operator, value.left, value.right);
      case "compare":
      case "distance": {
        const [left, right] = [this.termOf(value.left), this.termOf(value.right)];
        this.operations.push({ kind: "compare", left, right });
        return UNKNOWN;
      }
    }
  }

  private termAt(place: Place): Term {
    const { root, subscripts, mention } = place;
    if (root.kind === "returned") return this.returned;
    const whole = this.named(place, subscripts.at(0)?.array.text ?? mention.text);
    const term = subscripts.reduce(
      (of, { index }) => this.element(of, this.termOf(index)),
      whole ?? this.rootOf(place),
    );
    const member = /[\])]\.([^.[\]()]+)$/.exec(nameIn(mention.text))?.[1];
    return term.kind === "element" && member ? { ...term, member } : term;
  }

  private rootOf({ root }: Place): Term {
    if (root.kind === "returned") return this.returned;
    if (root.kind === "variable") {
      const variable = variablesUnder(this.program, root.variable).at(0);
      const term: Term | undefined = variable && { kind: "variable", variable };
      return term ?? this.temporaries.get(root.variable) ?? UNKNOWN;
    }
    const { pointer } = root;
    if (pointer.kind === "advance")
      return this.element(this.termOf(pointer.pointer), this.termOf(pointer.index));
    const term = this.termOf(pointer);
    const type = variableIn(term)?.type;
    // A reference, and what a container's method returned, stand for the thing itself.
    return type?.kind === "pointer" ? this.element(term, ZERO) : term;
  }

  private named(place: Place, text: string): Term | null {
    let { root } = place;
    while (root.kind === "pointee" && root.pointer.kind === "load") root = root.pointer.place.root;
    const name = nameIn(text);
    const members = root.kind === "variable" ? variablesUnder(this.program, root.variable) : [];
    const variable = members.find((each) => each.name === name);
    return variable ? { kind: "variable", variable } : null;
  }

  private element(of: Term, index: Term): Term {
    const term = { kind: "element", of, index } as const;
    this.operations.push(term);
    return term;
  }

  private arithmetic(operator: string, first: Value, second: Value): Term {
    const [left, right] = [this.termOf(first), this.termOf(second)];
    const term = { kind: "arithmetic", operator, left, right } as const;
    this.operations.push(term);
    return term;
  }
}
