import type { FunctionCode, Program } from "@mazestep/recorder";
import { remembered } from "@mazestep/recorder";
import type { Instruction } from "./code";

/** The parts that a program's own functions play. It is read from the code, and not from a run. */
export interface Recursion {
  /** Those that can come to call themselves, directly or through others. */
  readonly recursive: ReadonlySet<FunctionCode>;
  /** Those, and the ones that can come to call them. */
  readonly leading: ReadonlySet<FunctionCode>;
  /** Those that only read, and return a value. */
  readonly helpers: ReadonlySet<FunctionCode>;
  /** Whether the instruction is a call that can lead to a recursive function. */
  leadsOn(instruction: Instruction): boolean;
  /** Whether it is a call after which the next step may enter a helper. */
  mayEnterHelper(instruction: Instruction): boolean;
}

type Graph = ReadonlyMap<FunctionCode, ReadonlySet<FunctionCode>>;

/** The library functions that change nothing. */
const READING =
  /^(?:l*abs|f(?:abs|min|max|mod|loor)|ceil|round|sqrt|pow|hypot|exp|log\w*|sin|cos|tan|is[a-z]+|to(?:low|upp)er|str(?:len|n?cmp|r?chr|str)|memcmp|ato[ilf])$/;

/**
 * A call through a pointer may reach any function of its shape whose address is taken. A virtual
 * call reaches only those that also have its name.
 */
function calleesOf(instruction: Instruction, pointedTo: readonly FunctionCode[]): FunctionCode[] {
  if (instruction.kind === "call") return [instruction.callee];
  if (instruction.kind !== "call-through") return [];
  const { parameters, result } = instruction.type;
  const shape = String([result, ...(parameters ?? [])].map(({ kind }) => kind));
  const { method } = instruction;
  const isNamed = ({ name }: FunctionCode): boolean =>
    method === undefined || name.replace(/~.*/, "~").endsWith(`::${method}`);
  return pointedTo
    .filter(isNamed)
    .filter(
      (code) =>
        String([code.result.kind, ...code.parameters.map(({ type }) => type.kind)]) === shape,
    );
}

function reversed(graph: Graph): Graph {
  const back = new Map([...graph.keys()].map((code) => [code, new Set<FunctionCode>()]));
  for (const [from, targets] of graph) for (const to of targets) back.get(to)?.add(from);
  return back;
}

/** All that one or more edges lead to from these functions. */
function reached(graph: Graph, from: Iterable<FunctionCode>): Set<FunctionCode> {
  const found = new Set([...from].flatMap((code) => [...(graph.get(code) ?? [])]));
  for (const code of found) for (const next of graph.get(code) ?? []) found.add(next);
  return found;
}

/** The functions from which edges lead on without end. Dead ends are peeled off, in linear time. */
function endless(graph: Graph, back: Graph): Set<FunctionCode> {
  const left = new Map([...graph].map(([code, targets]) => [code, targets.size]));
  const peeled = [...graph.keys()].filter((code) => left.get(code) === 0);
  for (const code of peeled) {
    for (const before of back.get(code) ?? []) {
      left.set(before, (left.get(before) ?? 0) - 1);
      if (left.get(before) === 0) peeled.push(before);
    }
  }
  return new Set([...graph.keys()].filter((code) => left.get(code) !== 0));
}

function hasEffect(code: FunctionCode, instruction: Instruction): boolean {
  // Hidden code calls the library for its checks.
  if (instruction.kind === "library") return !code.isHidden && !READING.test(instruction.name);
  if (instruction.kind !== "store" && instruction.kind !== "clear") return false;
  const { root } = instruction.place;
  return root.kind !== "variable" || root.variable.storage === "static";
}

function analyse({ functions, statics, main }: Program): Recursion {
  const pointedTo = statics.flatMap(({ code }) => code ?? []);
  const calls: Graph = new Map(
    functions.map((code) => [
      code,
      new Set(code.instructions.flatMap((each) => calleesOf(each, pointedTo))),
    ]),
  );
  const callers = reversed(calls);
  const [above, below] = [endless(calls, callers), endless(callers, calls)];
  const own = functions.filter(({ isHidden }) => !isHidden);
  const recursive = new Set(
    own.filter((code) => above.has(code) && below.has(code) && reached(calls, [code]).has(code)),
  );
  const leading = new Set([...recursive, ...reached(callers, recursive)]);
  const acting = functions.filter((code) => code.instructions.some((one) => hasEffect(code, one)));
  const others = new Set([main, ...leading, ...acting, ...reached(callers, acting)]);
  const helpers = new Set(own.filter((code) => code.result.kind !== "void" && !others.has(code)));
  // A pointer may have been cast, so a call through one may go to any function.
  const indirect = functions.filter(({ instructions }) =>
    instructions.some(({ kind }) => kind === "call-through"),
  );
  const helping = new Set([...indirect, ...reached(callers, [...helpers, ...indirect])]);
  const mayBeHelper = (code: FunctionCode): boolean =>
    (code.isHidden ? helping : helpers).has(code);
  return {
    recursive,
    leading: new Set(own.filter((code) => leading.has(code))),
    helpers,
    leadsOn: (instruction) => calleesOf(instruction, pointedTo).some((code) => leading.has(code)),
    mayEnterHelper: (each) =>
      each.kind === "call" ? mayBeHelper(each.callee) : each.kind === "call-through",
  };
}

export const recursionOf = remembered(analyse);
