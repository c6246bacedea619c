<script setup lang="ts">
import type { Word } from "@mazestep/repair";
import { computed, useTemplateRef, watch } from "vue";
import { isWord, visible, type Piece } from "../../state/answers/pieces";
import { excerptOf } from "./excerpt";

/** `word` is the first that differs: null where the text ends too soon, and left out if none does. */
const props = defineProps<{ text: string; word?: Word | null; label: string; isAsked?: boolean }>();
const emit = defineEmits<{ pick: [piece: Piece | null] }>();

const excerpt = computed(() => excerptOf(props.text, props.word));

const box = useTemplateRef("box");
watch(
  [excerpt, box],
  () => {
    const mark = box.value?.querySelector<HTMLElement>(".marked");
    if (!box.value) return;
    const { clientHeight, clientWidth } = box.value;
    const right = mark ? mark.offsetLeft + mark.offsetWidth + 12 : 0;
    box.value.scrollTo(right - clientWidth, mark ? mark.offsetTop - clientHeight / 2 : 0);
  },
  { flush: "post" },
);
</script>

<template>
  <div class="side" :class="{ asked: isAsked }">
    <span class="quiet">{{ label }}</span>
    <div ref="box" class="text" tabindex="0" role="group" :aria-label="label">
      <span v-if="excerpt.isCutBefore">{{ "…\n" }}</span>
      <template v-for="part in ['before', 'after'] as const" :key="part">
        <span
          v-for="piece in excerpt[part]"
          :key="piece.start"
          :class="{ word: isWord(piece) }"
          @click="isWord(piece) && emit('pick', piece)"
          v-text="piece.text"
        />
        <template v-if="part === 'before' && word !== undefined">
          <component
            :is="isAsked ? 'button' : 'mark'"
            class="marked"
            :class="{ end: !excerpt.marked }"
            :title="isAsked ? $t('cases.why') : undefined"
            @click="emit('pick', excerpt.marked)"
            >{{ excerpt.marked ? visible(excerpt.marked.text) : $t("cases.ends") }}</component
          >
          <br v-if="excerpt.marked?.text.includes('\n')" />
        </template>
      </template>
      <span v-if="excerpt.isCutAfter">{{ "\n…" }}</span>
    </div>
  </div>
</template>

<style scoped>
.side {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.text {
  position: relative;
  flex: 1;
  overflow: auto;
  font: var(--text-code) / 1.6 var(--mono);
  white-space: pre;
}

.asked .word:hover {
  background: var(--chip);
  cursor: pointer;
}

.marked {
  padding: 0 0.2em;
  border-radius: 3px;
  background: var(--best-soft);
  color: var(--best);
  font-weight: 700;
  line-height: 1.3;
}

.asked .marked {
  border: 2px solid;
  background: var(--wrong-soft);
  color: var(--wrong);
}

.marked.end {
  margin-left: 0.5em;
  font-family: var(--sans);
  font-weight: 500;
}
</style>
