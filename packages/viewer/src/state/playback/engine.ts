import type { Workbench } from "@mazestep/workbench";
import { inject, type InjectionKey } from "vue";

type Remote<Local> = {
  [Name in keyof Local]: Local[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Awaited<Result>>
    : Remote<Local[Name]>;
};

/** A `Workbench` somewhere else, such as in a worker. What is passed to it must not be reactive. */
export type Engine = Remote<Workbench>;

export const ENGINE: InjectionKey<Engine> = Symbol("engine");

/** Starts one more engine, on a thread of its own. */
export type StartEngine = () => { readonly engine: Engine; stop(): void };

export const START_ENGINE: InjectionKey<StartEngine> = Symbol("start an engine");

export function useEngine(): Engine {
  const engine = inject(ENGINE);
  if (!engine) throw new Error("No engine was provided");
  return engine;
}
