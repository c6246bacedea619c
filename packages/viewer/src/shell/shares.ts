import { useStorage } from "@vueuse/core";
import { useTemplateRef, watch, type Ref } from "vue";

interface Panel {
  resize(percent: number): void;
}

export interface Shares {
  readonly initial: readonly number[];
  remember(percents: number[]): void;
}

/**
 * Keeps a division of three panels for each name, and changes over without making the panes again,
 * which would lose the focus. The first two panels have the template refs `GROUP0` and `GROUP1`.
 */
export function useShares<Name extends string>(
  group: string,
  usual: Readonly<Record<Name, number[]>>,
  name: Readonly<Ref<Name>>,
): Shares {
  const options = { writeDefaults: false, mergeDefaults: true, onError(): void {} };
  const kept = useStorage(`mazestep.${group}`, { ...usual }, undefined, options);
  const panels = [0, 1].map((i) => useTemplateRef<Panel>(`${group}${i}`));

  watch(name, () => {
    const percents = kept.value[name.value];
    panels.forEach((panel, i) => panel.value?.resize(percents[i]));
  });

  return {
    initial: kept.value[name.value],
    remember: (percents) => void (kept.value = { ...kept.value, [name.value]: percents }),
  };
}
