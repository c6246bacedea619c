import type { Sentence } from "@mazestep/messages";
import type { Parting } from "@mazestep/workbench";
import { visible } from "../../state/answers/pieces";

type Translate = (key: string, values?: Record<string, string>) => string;

/** Stands for a value while the template is filled in, so that the user's text stays text. */
const MARKER = "\ue000";

/** The key of the words for what one run does at a parting, and the code that they name. */
function actAt(
  parting: Parting,
  side: number,
): [key: string, code?: Record<string, string>] | null {
  switch (parting.by) {
    case "calls": {
      const { does, ...code } = parting.acts[side];
      return [does, code];
    }
    case "cell": {
      const { name, value } = parting.cells[side];
      return value === null ? ["lack", { name }] : ["hold", { name, value }];
    }
    case "output": {
      const word = parting.words[side];
      if (word !== null) return ["print", { word: visible(word) }];
      const status = parting.endings[side]?.status ?? "limit";
      return [status === "exited" ? "silent" : status];
    }
    case "ending": {
      const ending = parting.endings[side];
      return ending?.status === "exited"
        ? ["exited", { code: String(ending.exitCode) }]
        : [ending?.status ?? "limit"];
    }
    default:
      return null;
  }
}

/** How two runs differ where they part. A finding and a maze are told by each run's own story. */
export function partingSentences(
  parting: Parting,
  names: readonly string[],
  stories: readonly Sentence[],
  t: Translate,
): Sentence[] {
  const sides = parting.by === "finding" ? [parting.side] : [0, 1];
  const told = sides.map((side): Sentence => {
    const [key, code = {}] = actAt(parting, side) ?? [];
    const markers = Object.fromEntries(
      Object.keys(code).map((name) => [name, MARKER + name + MARKER]),
    );
    const act = key && t(`narration.parted-${key}`, markers).split(MARKER);
    return [
      { style: "strong", text: t("narration.side", { side: names[side] }) },
      ...(act
        ? act.map((text, i) =>
            i % 2 === 0
              ? ({ style: "plain", text } as const)
              : ({ style: "code", text: code[text] } as const),
          )
        : stories[side]),
    ];
  });
  return [[{ style: "plain", text: t(`narration.parting-${parting.by}`) }], ...told];
}
