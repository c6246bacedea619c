import type { Program } from "@mazestep/recorder";
import { remembered } from "@mazestep/recorder";
import { levelsOf } from "./rows";
import { operationsOf, variableIn, variablesUnder, type Operation, type Term } from "./terms";
import type { Variable } from "./variables";

/** An `index` stands for a place in a sequence. A `bound` only limits one, or is part of one. */
export type PositionRole = "index" | "bound";

/** What the code does with each variable, followed through assignments and up from calls. */
export interface Roles {
  /** For each name of a sequence, the integers that are positions in it. */
  readonly positions: ReadonlyMap<Variable, ReadonlyMap<Variable, PositionRole>>;
  /** The names through which an element is written. */
  readonly writers: ReadonlySet<Variable>;
  /** The names that are subscripted, and not only followed as in `*p`. */
  readonly subscripted: ReadonlySet<Variable>;
  /** The pointers that are moved along, or set to an element. */
  readonly cursors: ReadonlySet<Variable>;
  /** The variables that are worked out from themselves, as in `i++`. */
  readonly stepped: ReadonlySet<Variable>;
  /** The variables that are given another's value, as in `best = path`. */
  readonly copies: ReadonlySet<Variable>;
}

type Call = Extract<Operation, { kind: "call" }>;

/** A role is followed through at most so many calls and assignments that come before its use. */
const MAX_ROUNDS = 8;

export const rolesOf = remembered((program: Program): Roles => new RoleFinder(program));

/** The variables that a position is worked out from. In `i + gap`, neither need be a place. */
function partsOf(term: Term, role: PositionRole): [Variable, PositionRole][] {
  if (term.kind === "variable") return [[term.variable, role]];
  if (term.kind !== "arithmetic") return [];
  const { operator, left, right } = term;
  if (left.kind === "constant") return partsOf(right, role);
  if (operator === "/" || operator === ">>") return endsOf(left, role);
  if (right.kind === "constant" || operator === "%") return partsOf(left, role);
  const isMiddle = right.kind === "arithmetic" && ["/", ">>"].includes(right.operator);
  return [left, right].flatMap((each) => partsOf(each, isMiddle ? role : "bound"));
}

/** Both ends of `(low + high) / 2` are places. */
const endsOf = (term: Term, role: PositionRole): [Variable, PositionRole][] =>
  term.kind === "arithmetic" && "+-".includes(term.operator)
    ? [...endsOf(term.left, role), ...endsOf(term.right, role)]
    : partsOf(term, role);

/** What the caller passes as one of the callee's variables, or as a member of one. */
export function passedAs(program: Program, call: Call, variable: Variable): Term | undefined {
  const { code, root, name } = variable;
  if (!code) return { kind: "variable", variable };
  const operand = call.operands[call.callee.parameters.findIndex((each) => each === root)];
  if (name === root.name) return operand;
  const whole = variableIn(operand);
  if (!whole) return undefined;
  const suffix = root.name === "this" ? `.${name}` : name.slice(root.name?.length);
  const wanted = (whole.name + suffix).replace(/^this\./, "");
  const member = variablesUnder(program, whole.root).find((each) => each.name === wanted);
  return member && { kind: "variable", variable: member };
}

class RoleFinder implements Roles {
  readonly positions = new Map<Variable, Map<Variable, PositionRole>>();
  readonly writers = new Set<Variable>();
  readonly subscripted = new Set<Variable>();
  readonly cursors = new Set<Variable>();
  readonly stepped = new Set<Variable>();
  readonly copies = new Set<Variable>();
  /** `positions`, the other way round. */
  private readonly sequences = new Map<Variable, Set<Variable>>();
  private found = 0;

  constructor(private readonly program: Program) {
    const operations = [...operationsOf(program).values()].flat();
    for (let round = 0, before = -1; round < MAX_ROUNDS && before < this.found; round++) {
      before = this.found;
      for (const operation of operations) this.learn(operation);
    }
  }

  private learn(operation: Operation): void {
    if (operation.kind === "element") {
      const sequence = variableIn(operation.of);
      this.place(sequence, operation.index, "index");
      if (operation.index.kind !== "constant") this.add(this.subscripted, sequence);
    } else if (operation.kind === "store") {
      this.learnStore(operation.target, operation.value);
    } else if (operation.kind === "compare") {
      this.follow(variableIn(operation.left), operation.right, "bound");
      this.follow(variableIn(operation.right), operation.left, "bound");
    } else if (operation.kind === "call") {
      this.learnCall(operation);
    }
  }

  private learnStore(target: Term, value: Term): void {
    if (target.kind === "element") this.add(this.writers, variableIn(target.of));
    const variable = variableIn(target);
    this.follow(variable, value);
    if (partsOf(value, "index").some(([part]) => part === variable))
      this.add(this.stepped, variable);
    const source = variableIn(value);
    if (source) this.add(this.copies, variable);
    const isMoved = value.kind === "arithmetic" || (source && this.cursors.has(source));
    if (variable?.type.kind === "pointer" && isMoved) this.add(this.cursors, variable);
  }

  private learnCall(call: Call): void {
    const passed = (variable: Variable): Term | undefined => passedAs(this.program, call, variable);
    for (const root of call.callee.parameters) {
      for (const variable of variablesUnder(this.program, root)) {
        const outer = variableIn(passed(variable));
        // Through `&best`, the pointer itself is written, and none of its elements.
        const isAlike = outer && levelsOf(outer.type) >= levelsOf(variable.type);
        for (const set of isAlike ? [this.writers, this.subscripted] : [])
          if (set.has(variable)) this.add(set, outer);
        // A callee moves only its own copy of an argument, but a member is the caller's.
        for (const set of variable.name === root.name ? [] : [this.stepped, this.cursors])
          if (set.has(variable)) this.add(set, outer);
        for (const sequence of [...(this.sequences.get(variable) ?? [])]) {
          const role = this.positions.get(sequence)?.get(variable);
          const isKnownToCaller = !sequence.code || sequence.code === call.callee;
          if (role && isKnownToCaller)
            this.place(variableIn(passed(sequence)), passed(variable), role);
        }
      }
    }
  }

  /** Wherever the variable is a position, so are those of the term. */
  private follow(variable: Variable | null, term: Term, atMost?: PositionRole): void {
    for (const sequence of [...((variable && this.sequences.get(variable)) ?? [])]) {
      const role = variable && this.positions.get(sequence)?.get(variable);
      if (role) this.place(sequence, term, atMost ?? role);
    }
  }

  private place(sequence: Variable | null, term: Term | undefined, role: PositionRole): void {
    if (!sequence || !term) return;
    const positions = this.positions.get(sequence) ?? new Map<Variable, PositionRole>();
    for (const [variable, own] of partsOf(term, role)) {
      const had = positions.get(variable);
      if (variable.type.kind !== "integer" || had === own || had === "index") continue;
      this.positions.set(sequence, positions.set(variable, own));
      this.sequences.set(variable, (this.sequences.get(variable) ?? new Set()).add(sequence));
      this.found++;
    }
  }

  private add(set: Set<Variable>, variable: Variable | null): void {
    if (!variable || set.has(variable)) return;
    set.add(variable);
    this.found++;
  }
}
