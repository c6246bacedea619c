import { usePreferences } from "../view/preferences";
import { useAppearance } from "../view/appearance";
import { usePanes } from "../view/panes";
import { useTeaching } from "../teaching/store";

/** The parts of a fragment that go with any project: the language, embedding, a tour. */
export function modesNow(): Record<string, string> {
  const { linked } = usePreferences();
  return {
    ...(linked !== null && { lang: linked }),
    ...(useAppearance().isEmbedded && { embed: "1" }),
    ...useTeaching().modes,
  };
}

const isOn = (parameters: URLSearchParams, name: string): boolean =>
  parameters.has(name) && parameters.get(name) !== "0";

export const asksToEmbed = (parameters: URLSearchParams): boolean =>
  isOn(parameters, "embed") || isOn(parameters, "picture");

/** Call this after the project has been chosen. */
export function openModes(parameters: URLSearchParams): void {
  useAppearance().isEmbedded = asksToEmbed(parameters);
  const isAlone = isOn(parameters, "picture");
  useAppearance().isPictureAlone = isAlone;
  if (isAlone) usePanes().choose("picture", parameters.get("picture") ?? "");
  // A picture has no room for a tour's words or for questions.
  useTeaching().openModes(isAlone ? new URLSearchParams() : parameters);
}
