import type { Question } from "@mazestep/workbench";
import type { Engine } from "./engine";

/** An engine that hands each call to `answer`. */
export function standIn(answer: (question: Question) => unknown, path: string[] = []): Engine {
  return new Proxy(() => {}, {
    get: (_target, name: string) => standIn(answer, [...path, name]),
    apply: (_target, _this, values: unknown[]) => answer({ path, values }),
  }) as unknown as Engine;
}

/** Makes such a call of a real engine. */
export function passOn(engine: object, { path, values }: Question): Promise<unknown> {
  const method = path.reduce<object>((part, name) => Reflect.get(part, name), engine);
  return (method as (...values: unknown[]) => Promise<unknown>)(...values);
}

export type { Question };
