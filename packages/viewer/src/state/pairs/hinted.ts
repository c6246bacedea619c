import { useCases } from "../answers/cases";
import { HintStep, useHint } from "../answers/hint";
import { useResults } from "../answers/results";
import { useLineup } from "../project/lineup";
import { usePairs } from "./store";

/** Shows the program beside its hinted fix, on a case that it fails. This reveals the change. */
export async function showBesideFix(): Promise<void> {
  const [hint, cases, results, pairs] = [useHint(), useCases(), useResults(), usePairs()];
  const { found, step } = hint;
  if (!found || step < HintStep.change) return;
  const files = useLineup().ownProject.files.map(
    (file) => found.files.find(({ name }) => name === file.name) ?? file,
  );
  const shown = cases.all[results.shownIndex];
  const failing = cases.all.filter((one) => results.failing.some(({ name }) => name === one.name));
  cases.give(failing.includes(shown) ? shown : (failing.at(0) ?? shown));
  await pairs.showBeside({ kind: "fix", files });
}
