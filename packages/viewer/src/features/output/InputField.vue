<script setup lang="ts">
import { onMounted, useTemplateRef } from "vue";
import { useSettings } from "../../state/editing/settings";
import { useUnsent } from "../../state/editing/unsent";
import { usePlayer } from "../../state/playback/player";
import { isForInputMethod } from "../../ui/controls/text-field";

/** What a terminal sends for the keys that type no character. */
const KEYS: Readonly<Record<string, string>> = {
  Enter: "\n",
  Backspace: "\b",
  Escape: "\x1b",
  ArrowUp: "\x1b[A",
  ArrowDown: "\x1b[B",
  ArrowRight: "\x1b[C",
  ArrowLeft: "\x1b[D",
};

const props = defineProps<{ wanted: "line" | "key" }>();
const emit = defineEmits<{ send: [typed: string] }>();
const [settings, player] = [useSettings(), usePlayer()];
const field = useTemplateRef("field");
const text = useUnsent("input");

onMounted(() => {
  // An edit may bring the run here too, and the user is then typing elsewhere.
  if (!document.activeElement?.closest(".monaco-editor, [role=dialog], input"))
    field.value?.focus();
});

function send(typed: string): void {
  emit("send", typed);
  text.value = "";
}

function onKey(event: KeyboardEvent): void {
  const { key, ctrlKey } = event;
  const isEmpty = text.value === "";
  if (isForInputMethod(event)) return;
  if (props.wanted === "key" && Object.hasOwn(KEYS, key)) send(KEYS[key]);
  else if (key === "Enter") send(text.value.replace(/\n?$/, "\n"));
  else if (isEmpty && ctrlKey && key === "d") settings.closeInput(true);
  // The field takes the focus by itself, so it must leave a way back.
  else if (isEmpty && key === "ArrowLeft") void player.command({ kind: "step", direction: -1 });
  else if (isEmpty && key === "Home") void player.command({ kind: "start" });
  else return;
  event.preventDefault();
}

function onInput(): void {
  if (props.wanted === "key" && text.value !== "") send(text.value);
}
</script>

<template>
  <textarea
    ref="field"
    v-model="text"
    class="field"
    :rows="text.includes('\n') ? 2 : 1"
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    enterkeyhint="send"
    :aria-label="$t('output.input')"
    :placeholder="$t(`output.${wanted}`)"
    @keydown="onKey"
    @input="onInput"
  />
</template>

<style scoped>
textarea {
  flex: 1;
  min-width: 0;
  padding-block: 0.15em;
  font-family: var(--mono);
  font-variant-ligatures: none;
  resize: none;
  scrollbar-width: none;
}

textarea::placeholder {
  font-family: var(--sans);
}
</style>
