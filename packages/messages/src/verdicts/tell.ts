import type { Scene } from "@mazestep/scene";
import { asText, type Fillers, type Phrasebook } from "../sentence";
import type { verdicts } from "./en";

export function tellVerdict(
  say: Phrasebook<keyof typeof verdicts>,
  verdict: Scene["verdict"],
  answerName?: string,
): string {
  const fillers: Fillers = {
    answer: answerName ?? asText(say("the-route")),
    ...("length" in verdict && { count: verdict.length }),
    ...("shortest" in verdict && { shortest: verdict.shortest }),
    ...("cell" in verdict && { cell: verdict.cell }),
    ...("from" in verdict && { from: verdict.from, to: verdict.to }),
  };
  if (verdict.kind !== "shortest") return asText(say(verdict.kind, fillers));
  const key = verdict.luck ? "shortest.lucky" : answerName ? "shortest" : "shortest.unnamed";
  return asText(say(key, fillers));
}
