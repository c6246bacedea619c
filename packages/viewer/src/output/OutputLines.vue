<script setup lang="ts">
import type { OutputLine, Rows } from "@mazestep/scene";
import { computed, shallowRef, useTemplateRef, watch } from "vue";
import VirtualRows from "../controls/VirtualRows.vue";
import { usePlayer } from "../playback/player";
import { useQuery } from "../playback/query";
import { usePlayback } from "../playback/store";

const playback = usePlayback();
const player = usePlayer();
const list = useTemplateRef("list");
const rows = shallowRef<Rows>({ first: 0, count: 0 });
const total = computed(() => playback.run?.outputLines ?? 0);
const lines = useQuery<OutputLine[]>((engine) => engine.console.lines(0, rows.value), []);

watch([total, () => rows.value.count], () => list.value?.reveal(total.value - 1), {
  flush: "post",
});
</script>

<template>
  <VirtualRows
    ref="list"
    class="output"
    :label="$t('output.title')"
    :total="total"
    @show="rows = $event"
  >
    <button
      v-for="(line, index) in lines"
      :key="index"
      :title="$t('output.jump')"
      @click="player.command({ kind: 'seek', run: 0, step: line.step })"
    >
      {{ line.text }}
    </button>
  </VirtualRows>
</template>

<style scoped>
.output {
  margin-top: 4px;
}

button {
  display: block;
  min-width: 100%;
  height: var(--row);
  padding-inline: var(--inset);
  text-align: left;
  white-space: pre;
  user-select: text;
}

button:hover {
  background: var(--chip);
}
</style>
