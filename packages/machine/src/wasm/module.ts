import type { Arena } from "../memory/space";
import { arraysIn } from "./arrays";
import { encodeModule, Op, paddedIndex, type Signature } from "./binary";
import { Body } from "./body";
import { emitStatement } from "./statements";
import { parse } from "./syntax";

/** A generated function. */
export interface Source {
  readonly parameters: readonly string[];
  readonly text: string;
  /** Assignments that are put before each call and each return. */
  readonly beforeLeaving?: string;
}

export type Translated = (...operands: number[]) => number;

/**
 * Makes one WebAssembly module of the sources, and returns them as functions. They call each
 * other by name. `names` has the arrays, which lie in the arena, and the other functions. A `throw`
 * becomes a trap.
 */
export function translate(
  sources: ReadonlyMap<string, Source>,
  names: Readonly<Record<string, unknown>>,
  arena: Arena,
): Map<string, Translated> {
  const arrays = arraysIn(arena.memory.buffer, names);
  const bodies = [...sources.values()].map(({ parameters, text, beforeLeaving = "" }) => {
    const body = new Body(parameters, arrays, sources);
    emitStatement(body, parse(beforeLeaving));
    body.beforeLeaving = body.code.splice(0);
    emitStatement(body, parse(text));
    body.code.push(Op.unreachable, Op.end);
    return body;
  });

  // A function of the host is imported once for each way in which it is called.
  const indexes = new Map<string, number>();
  const imports: Signature[] = [];
  const host: WebAssembly.ModuleImports = { memory: arena.memory };
  const keyOf = (name: string, { parameters, results }: Signature): string =>
    sources.has(name) ? name : `${name}(${parameters})${results}`;
  for (const { name, signature } of bodies.flatMap(({ calls }) => calls)) {
    const key = keyOf(name, signature);
    if (sources.has(name) || indexes.has(key)) continue;
    indexes.set(key, imports.length);
    host[imports.length] = names[name] as WebAssembly.ImportValue;
    imports.push(signature);
  }
  for (const name of sources.keys()) indexes.set(name, indexes.size);
  for (const { calls, code } of bodies) {
    for (const { at, name, signature } of calls) {
      const index = paddedIndex(indexes.get(keyOf(name, signature)) ?? 0);
      index.forEach((byte, i) => (code[at + i] = byte));
    }
  }

  const definitions = bodies.map(({ definition }) => definition);
  const module = new WebAssembly.Module(encodeModule(arena.pages, imports, definitions));
  const { exports } = new WebAssembly.Instance(module, { host });
  return new Map([...sources.keys()].map((name, i) => [name, exports[i] as Translated]));
}
