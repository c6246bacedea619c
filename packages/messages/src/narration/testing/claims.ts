import type { Cell } from "@mazestep/core";
import type { MazeScene } from "@mazestep/scene";
import type { Story } from "@mazestep/workbench";
import { asText, phrasebook, type Fillers, type Sentence } from "../../sentence";
import { narration } from "../en";
import { tellStory } from "../tell";
import type { Key } from "../teller";
import type { Witness } from "./witness";

/** One sentence of the narration, with the text that stands in each of its gaps. */
export interface Claim {
  readonly key: Key;
  readonly gaps: Readonly<Record<string, string>>;
  readonly text: string;
}

/** What a check is given. An aside takes the gaps that it lacks from the sentences before it. */
export interface Hearing {
  readonly witness: Witness;
  readonly step: number;
  /** Only for the maze's size, entry and exits. */
  readonly maze: MazeScene;
  text(gap: string): string;
  number(gap: string): number;
  cell(gap?: string): Cell;
}

export type Check = (hearing: Hearing) => boolean;

const say = phrasebook(narration);
const gap = phrasebook({ gap: "{it}" });

export function claimsIn(story: Story, scene: MazeScene | null, isBug: boolean): Claim[] {
  const claims = new Map<Sentence, Claim>();
  function noting(key: Key, fillers: Fillers = {}): Sentence {
    const sentence = say(key, fillers);
    const names = [...narration[key].matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
    const texts = names.map((name) => [name, gap("gap", { it: fillers[name] })[0]?.text ?? ""]);
    claims.set(sentence, { key, gaps: Object.fromEntries(texts), text: asText(sentence) });
    return sentence;
  }
  // Findings and verdicts have tests of their own.
  const teller = {
    say: noting,
    finding: () => [],
    verdict: () => "",
    link: ({ line }: { line: number }) => ({ style: "plain", text: String(line) }) as const,
  };
  return tellStory(teller, story, { scene, isBug }).flatMap((each) => claims.get(each) ?? []);
}

export function cellsIn(text: string): Cell[] {
  return [...text.matchAll(/\((-?\d+),(-?\d+)\)/g)].map(([, row, col]) => [
    Number(row),
    Number(col),
  ]);
}
