import type { Bilingual, Wording } from "@mazestep/lessons";
import { LANGUAGES, pickLanguage, type Language } from "@mazestep/messages";
import { useStorage } from "@vueuse/core";
import { defineStore } from "pinia";
import { computed, ref } from "vue";
import { voiceOf } from "./voices";

export const usePreferences = defineStore("preferences", () => {
  // Where the browser stores nothing, the choice simply lasts until the page is closed.
  const chosen = useStorage("mazestep.language", "", undefined, {
    writeDefaults: false,
    onError() {},
  });
  /** The language that the link asks for. The browser does not remember it. */
  const linked = ref<string | null>(null);

  const language = computed((): Language => {
    const wanted = linked.value ?? chosen.value;
    return LANGUAGES.find((each) => each === wanted) ?? pickLanguage(navigator.languages);
  });
  const voice = computed(() => voiceOf(language.value));

  function switchLanguage(): void {
    chosen.value = language.value === "en" ? "zh" : "en";
    linked.value = null;
  }

  function inLanguage<Text>(text: Bilingual<Text> | (Text & string)): Text {
    return typeof text === "string" ? text : text[language.value];
  }

  /** Of a text in both languages, only the one on show changes. */
  function reworded(before: Wording, text: string): Wording {
    return typeof before === "string" ? text : { ...before, [language.value]: text };
  }

  return { language, linked, voice, switchLanguage, inLanguage, reworded };
});
