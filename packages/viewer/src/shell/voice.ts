import { createNarrator, type Explainer, type Language, type Voice } from "@mazestep/messages";
import { computed, shallowRef, type ComputedRef, type Ref } from "vue";

/**
 * The explainer's many sentences are fetched when the first is asked for, since the first screen
 * has no use for them. Until they come it says nothing, and then the voice changes.
 */
export function useVoice(language: Readonly<Ref<Language>>): ComputedRef<Voice> {
  const create = shallowRef<((language: Language) => Explainer) | null>(null);

  function meanwhile<Silence>(silence: Silence): Silence {
    void import("@mazestep/messages/explainer").then(
      ({ createExplainer }) => (create.value = createExplainer),
    );
    return silence;
  }

  const silent: Explainer = {
    finding: () => meanwhile([]),
    link: (at) => meanwhile({ style: "link", text: "", at }),
    mazeProblem: () => meanwhile(""),
    mazeAssumption: () => meanwhile(""),
  };

  return computed(() => {
    const explainer = create.value?.(language.value) ?? silent;
    return { ...explainer, ...createNarrator(language.value, explainer) };
  });
}
