import type { DrawAs, Exhibit } from "@mazestep/scene";
import { defineStore } from "pinia";
import { computed, ref, watch } from "vue";
import { useSettings } from "../../state/editing/settings";
import { useQuery } from "../../state/playback/query";
import { steady } from "../../state/playback/steady";
import { usePlayback } from "../../state/playback/store";
import { useProject } from "../../state/project/store";
import { usePanes } from "../../state/view/panes";

const NO_CHOICES: readonly DrawAs[] = [];
const LABEL = { key: "figures.drawAs" };

/** The figures of the open project: those that have tabs, and the user's choices among them. */
export const useFigures = defineStore("figures", () => {
  const [project, settings, panes] = [useProject(), useSettings(), usePanes()];

  const choices = computed(() => project.settings.drawAs ?? NO_CHOICES);
  const found = useQuery((engine) => engine.figures.exhibits(0, choices.value), null);
  /** They stay as they are while an edit does not compile, or the engine studies the run. */
  const exhibits = steady<readonly Exhibit[]>((before) => found.value ?? before ?? []);

  /** Another project has been opened, and the engine still has the run of the one before. */
  const areOutdated = ref(false);
  const playback = usePlayback();
  watch(
    () => project.key,
    () => (areOutdated.value = true),
    { flush: "sync" },
  );
  watch(
    () => playback.view,
    () => (areOutdated.value = false),
  );

  /** A variable has one choice, so this replaces the one before. */
  function choose(choice: DrawAs): void {
    const others = choices.value.filter((each) => each.of !== choice.of || each.in !== choice.in);
    settings.change({ drawAs: [{ ...choice }, ...others] }, LABEL);
    panes.choose("picture", choice.kind);
  }

  function forget(): void {
    settings.change({ drawAs: undefined }, LABEL);
    panes.choose("picture", "");
  }

  return { choices, exhibits, areOutdated, choose, forget };
});
