<script setup lang="ts">
import type { Sentence } from "@mazestep/messages";
import type { Site } from "@mazestep/debugger";
import { useCode } from "../state/editing/code";
import { usePlayer } from "../state/playback/player";

/** `run` is the one that the links' steps belong to. */
const { sentence, run = 0 } = defineProps<{ sentence: Sentence; run?: number }>();
const code = useCode();
const player = usePlayer();

async function follow(at: Site, step?: number): Promise<void> {
  if (step !== undefined) await player.command({ kind: "seek", run, step });
  code.reveal(at);
}
</script>

<template>
  <span class="sentence">
    <template v-for="(part, index) in sentence" :key="index">
      <button
        v-if="part.style === 'link'"
        class="link"
        @click="follow(part.at, part.step)"
        v-text="part.text"
      />
      <strong v-else-if="part.style === 'strong'" v-text="part.text" />
      <code v-else-if="part.style === 'code'" v-text="part.text" />
      <span v-else v-text="part.text" />
    </template>
  </span>
</template>

<style scoped>
.sentence {
  overflow-wrap: anywhere;
}

code {
  font-size: max(0.94em, var(--text-least));
  font-weight: 600;
}
</style>
