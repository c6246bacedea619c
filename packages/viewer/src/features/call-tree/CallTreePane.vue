<script setup lang="ts">
import type { CallTree } from "@mazestep/debugger";
import type { ShownNode } from "@mazestep/workbench";
import { useElementSize } from "@vueuse/core";
import { computed, ref, shallowRef, useTemplateRef, watch } from "vue";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import MazeBoard from "../../pictures/maze/board/MazeBoard.vue";
import { usePointer } from "../../pictures/pointer";
import CallTreePicture from "./CallTreePicture.vue";

/** Below this width the maze goes under the tree. */
const NARROW_PX = 400;

const { width } = useElementSize(useTemplateRef("pictures"));
const [playback, pointer] = [usePlayback(), usePointer()];
const showsHelpers = ref(false);

// The page stays the same object for as long as it is the same page, so it is laid out once.
const answer = useQuery<CallTree<ShownNode> | null>(
  (engine) => engine.pictures.callTree(showsHelpers.value),
  null,
);
const tree = shallowRef<CallTree<ShownNode> | null>(null);
watch(answer, (next) => {
  if (!playback.run) tree.value = null;
  else if (next && JSON.stringify(next) !== JSON.stringify(tree.value)) tree.value = next;
});

const scene = computed(() =>
  tree.value?.nodes.some(({ label }) => label?.cell) ? playback.run?.scene : null,
);
</script>

<template>
  <p v-if="!tree && playback.run" class="placeholder">{{ $t("history.searching") }}</p>
  <template v-else-if="tree">
    <div ref="pictures" class="pictures" :class="{ narrow: width < NARROW_PX }">
      <CallTreePicture :nodes="tree.nodes" />
      <!-- The maze stands beside the tree, so that each can light the other. -->
      <div v-if="scene" class="maze">
        <MazeBoard
          :board="scene"
          :lit="pointer.hovered"
          @hover="pointer.hovered = $event"
          @pick="pointer.pick"
        />
      </div>
    </div>
    <div class="legend">
      <template v-if="scene">
        <span><b class="open">━</b> {{ $t("call-tree.open") }}</span>
        <span><b class="found">★</b> {{ $t("call-tree.found") }}</span>
        <span><b>×</b> {{ $t("call-tree.deadEnd") }}</span>
      </template>
      <span v-if="tree.skipped > 0">{{
        $t("call-tree.skipped", { count: tree.skipped.toLocaleString("en") })
      }}</span>
      <label v-if="tree.hasHelpers" class="push-right">
        <input v-model="showsHelpers" type="checkbox" />
        {{ $t("call-tree.helpers") }}
      </label>
    </div>
  </template>
</template>

<style scoped>
.pictures {
  display: flex;
  flex: 1;
  min-height: 0;
}

.maze {
  display: flex;
  flex: 0 0 42%;
  max-height: 16em;
}

.narrow {
  flex-direction: column;
}

.narrow .maze {
  flex-basis: 32%;
  min-height: 0;
  border-top: 1px solid var(--line);
}

.maze :deep(.zoom) {
  display: none;
}

.legend,
label {
  display: flex;
  align-items: center;
  gap: 0.3em;
}

.legend {
  flex-wrap: wrap;
  column-gap: var(--inset);
  padding: 4px var(--inset);
  border-top: 1px solid var(--line);
  color: var(--dim);
  font-size: var(--text-small);
}

input {
  margin: 0;
}

.open {
  color: var(--path);
}

.found {
  color: var(--best);
}
</style>
