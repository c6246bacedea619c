import { usePreferences } from "../view/preferences";
import { useAppearance } from "../view/appearance";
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

export const asksToEmbed = (parameters: URLSearchParams): boolean =>
  parameters.has("embed") && parameters.get("embed") !== "0";

/** Call this after the project has been chosen. */
export function openModes(parameters: URLSearchParams): void {
  usePreferences().linked = parameters.get("lang");
  useAppearance().isEmbedded = asksToEmbed(parameters);
  useTeaching().openModes(parameters);
}
