<script setup lang="ts">
import type { CallTree } from "@mazestep/debugger";
import { useElementSize } from "@vueuse/core";
import { computed, ref, shallowRef, useTemplateRef, watch } from "vue";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import CallTreePicture from "./CallTreePicture.vue";
import { pictureOf } from "../../pictures/list";
import type { TreeNode } from "./layout";

/** Below this width the picture goes under the tree. */
const NARROW_PX = 400;

const { width } = useElementSize(useTemplateRef("pictures"));
const playback = usePlayback();
const picture = computed(() => pictureOf(playback.run?.scene));
const showsHelpers = ref(false);

const answer = useQuery<CallTree<TreeNode> | null>(async (engine) => {
  const meanings = picture.value?.tree;
  const page = await engine.pictures.callTree(showsHelpers.value);
  if (!page) return null;
  const nodes = page.nodes.map(({ label, ...node }) => ({
    ...node,
    label: label && meanings ? meanings.meaningOf(label) : null,
  }));
  return { ...page, nodes };
}, null);

// An equal answer does not replace the tree, so that each page of calls is laid out once.
const tree = shallowRef<CallTree<TreeNode> | null>(null);
watch(answer, (next) => {
  if (!playback.run) tree.value = null;
  else if (next && JSON.stringify(next) !== JSON.stringify(tree.value)) tree.value = next;
});

const scene = computed(() =>
  tree.value?.nodes.some(({ label }) => label?.part) ? playback.run?.scene : null,
);
</script>

<template>
  <p v-if="!tree && playback.run" class="placeholder">{{ $t("history.searching") }}</p>
  <template v-else-if="tree">
    <div ref="pictures" class="pictures" :class="{ narrow: width < NARROW_PX }">
      <CallTreePicture :nodes="tree.nodes" />
      <!-- The picture stands beside the tree, so that each can light the other. -->
      <div v-if="scene && picture" class="beside">
        <component :is="picture.Drawing" :scene="scene" />
      </div>
    </div>
    <div class="legend">
      <template v-if="scene && picture?.tree">
        <span><b class="open">━</b> {{ $t("call-tree.open") }}</span>
        <span><b class="found">★</b> {{ $t(picture.tree.found) }}</span>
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

.beside {
  display: flex;
  flex: 0 0 42%;
  max-height: 16em;
}

.narrow {
  flex-direction: column;
}

.narrow .beside {
  flex-basis: 32%;
  min-height: 0;
  border-top: 1px solid var(--line);
}

.beside :deep(.zoom) {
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
