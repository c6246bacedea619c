<script setup lang="ts">
import { computed } from "vue";
import CodePane from "../features/code/CodePane.vue";
import { useCode } from "../state/editing/code";
import AsidePane from "./panes/AsidePane.vue";
import PicturesPane from "./panes/PicturesPane.vue";

const code = useCode();

/** In characters. It is that of the first file, so that a step into a header moves nothing. */
const longestLine = computed(() =>
  (code.files.at(0)?.text ?? "")
    .split("\n")
    .reduce((most, { length }) => Math.max(most, length), 0),
);
</script>

<template>
  <div class="present" :style="{ '--longest-line': longestLine }">
    <div class="beside">
      <div class="code"><CodePane /></div>
      <AsidePane class="aside" />
    </div>
    <PicturesPane />
  </div>
</template>

<style scoped>
/* The code gets what its lines and their numbers need, and the picture all the rest. */
.present {
  --code-width: calc((0.55 * var(--longest-line) + 3.9) * var(--text-code));
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(40%, var(--code-width), 59%) minmax(0, 1fr);
  gap: var(--gap);
}

.beside {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
}

.code {
  flex: 1;
  min-height: 0;
}

.beside > .aside {
  flex: none;
  height: min(46%, calc(var(--strip) + 2.2 * var(--text-code)));
}

.beside > .aside.fitted {
  height: auto;
  max-height: 68%;
}
</style>
