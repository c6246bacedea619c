import type { MazeScene } from "@mazestep/scene";
import { asText, type Fillers, type Phrasebook } from "../sentence";
import type { verdicts } from "./en";

export function tellVerdict(
  say: Phrasebook<keyof typeof verdicts>,
  verdict: MazeScene["verdict"],
  answerName?: string,
): string {
  const fillers: Fillers = {
    answer: answerName ?? asText(say("the-route")),
    ...("length" in verdict && { count: verdict.length }),
    ...("shortest" in verdict && { shortest: verdict.shortest ?? "" }),
    ...("function" in verdict && { function: verdict.function }),
    ...("cell" in verdict && { cell: verdict.cell }),
    ...("from" in verdict && { from: verdict.from, to: verdict.to }),
  };
  return asText(say(keyOf(verdict, answerName !== undefined), fillers));
}

function keyOf(verdict: MazeScene["verdict"], isNamed: boolean): keyof typeof verdicts {
  switch (verdict.kind) {
    case "shortest":
      return verdict.luck ? "shortest.lucky" : isNamed ? "shortest" : "shortest.unnamed";
    case "walked":
      return verdict.shortest === null ? "walked" : "walked.compared";
    case "dropped":
      return verdict.hasValue ? "dropped" : "dropped.unset";
    default:
      return verdict.kind;
  }
}
