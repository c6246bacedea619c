import type { Work } from "@mazestep/recorder";
import type { Run } from "../../run/run";
import type { WorkbenchState } from "../../workbench/state";
import { partsOf } from "./parts";
import { searchesOf } from "./searches";
import type { Advice, Option } from "./types";

/** Says what each part of a binding could be. */
export class Advisor {
  constructor(private readonly state: WorkbenchState) {}

  /** For the first run. Null if it was cancelled, or if nothing compiles. */
  advise(): Promise<Advice | null> {
    const run = this.state.runs.at(0);
    return run ? this.state.slicer.run(adviceFor(run)) : Promise.resolve(null);
  }
}

export function* adviceFor(run: Run): Work<Advice> {
  while (!run.isBound) yield run.work();
  const { recording, binding } = run;
  const isKnown = (option: Option): boolean => option.text === binding?.search;
  const others = yield* searchesOf(recording);
  const own: Option[] = binding ? [{ kind: "name", text: binding.search, binding }] : [];
  const searches: Option[] = [
    ...own,
    ...others.filter((option) => !isKnown(option)),
    { kind: "no-maze", text: "", binding: null },
  ];
  return {
    binding,
    parts: [
      { name: "search", options: searches, chosen: binding ? 0 : searches.length - 1 },
      ...(binding ? yield* partsOf(run, binding) : []),
    ],
  };
}
