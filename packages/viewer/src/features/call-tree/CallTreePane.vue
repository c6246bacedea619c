<script setup lang="ts">
import type { CallProgress, CallTree } from "@mazestep/debugger";
import { useElementSize } from "@vueuse/core";
import { computed, ref, useTemplateRef } from "vue";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import { useAppearance } from "../../state/view/appearance";
import CallTreePicture from "./CallTreePicture.vue";
import { useFigures } from "../../pictures/figures/store";
import { pictureOf } from "../../pictures/list";
import { useTabs } from "../../pictures/tabs";
import type { TreeNode } from "./cards";
import { withTellingCopies, withTrueRepeats } from "./pruning";
import RepeatBadge from "./RepeatBadge.vue";

/** Below this width the picture goes under the tree. */
const NARROW_PX = 400;

/** `index` is the run, where two stand side by side. */
const { index = 0 } = defineProps<{ index?: number }>();

const { width } = useElementSize(useTemplateRef("pictures"));
const [playback, figures, tabs] = [usePlayback(), useFigures(), useTabs()];
const run = computed(() => playback.view?.runs.at(index));
/** The figure on show, or else the first. */
const copied = computed(() => {
  const kinds = figures.exhibits.map(({ kind }) => kind);
  return kinds.find((kind) => kind === tabs.picture) ?? kinds.at(0);
});
const picture = computed(() => pictureOf(run.value?.scene));
const appearance = useAppearance();
const showsHelpers = ref(false);

interface Shown {
  /** Names the page and the picture that labelled it. */
  readonly key: string;
  readonly tree: CallTree<TreeNode>;
  /** The step that `open` is of. The tree is drawn for it, once the answer is here. */
  readonly now: number;
  readonly open: CallProgress["open"];
}

/** A page of calls is fetched and laid out once. A step asks only what the open calls hold. */
let known: Shown | null = null;
const shown = useQuery<Shown | null>(async (engine) => {
  const [meanings, helpers] = [picture.value?.tree, showsHelpers.value];
  const wanted = copied.value && { index, kind: copied.value, choices: figures.choices };
  const drawn = JSON.stringify([run.value?.binding, picture.value?.kind, wanted]);
  const now = run.value?.stackStep ?? 0;
  const progress = await engine.pictures.callProgress(helpers, index);
  if (!progress) return known;
  const key = `${progress.page} ${drawn}`;
  if (known?.key === key) return (known = { ...known, now, open: progress.open });
  const page = await engine.pictures.callTree(helpers, index);
  if (!page) return known;
  const steps = page.nodes.flatMap(({ entered, parent, label }) =>
    parent === null || label ? [] : entered,
  );
  const copies = wanted ? await engine.figures.thumbnails(wanted, steps) : null;
  const nodes = page.nodes.map(({ label, ...node }): TreeNode => {
    const meaning = label && meanings ? meanings.meaningOf(label) : null;
    const thumbnail = copies?.get(node.entered) ?? null;
    return { ...node, label: meaning, thumbnail, repeats: meaning?.part ? null : node.repeats };
  });
  return (known = {
    key,
    tree: { ...page, nodes: withTellingCopies(withTrueRepeats(nodes)) },
    now,
    open: progress.open,
  });
}, null);
const tree = computed(() => shown.value?.tree ?? null);

const repeats = computed(() => {
  const now = shown.value?.now ?? 0;
  return tree.value?.nodes.filter((each) => each.repeats !== null && each.entered <= now).length;
});

const hasParts = computed(() => tree.value?.nodes.some(({ label }) => label?.part));
const scene = computed(() => (hasParts.value ? run.value?.scene : null));

const isTooWide = ref(false);
const leftOut = ref(0);
const skipped = computed(() => (tree.value?.skipped ?? 0) + leftOut.value);
const choseOutline = ref<boolean | null>(null);
/** Calls that are parts of the picture make a deep tree, which reads badly as an outline. */
const wantsOutline = computed({
  get: () => choseOutline.value ?? !scene.value,
  set: (wants) => (choseOutline.value = wants),
});
</script>

<template>
  <p v-if="!tree && run" class="placeholder">{{ $t("history.searching") }}</p>
  <template v-else-if="shown && tree">
    <div ref="pictures" class="pictures" :class="{ narrow: width < NARROW_PX }">
      <div class="tree">
        <CallTreePicture
          v-model:is-too-wide="isTooWide"
          v-model:left-out="leftOut"
          :index="index"
          :nodes="tree.nodes"
          :now="shown.now"
          :open="shown.open"
          :wants-outline="wantsOutline"
        />
      </div>
      <!-- The picture stands beside the tree, so that each can light the other. -->
      <div v-if="scene && picture && !appearance.isPresenting" class="beside">
        <component :is="picture.Drawing" :scene="scene" />
      </div>
    </div>
    <div class="legend">
      <template v-if="scene && picture?.tree">
        <span><b class="open">━</b> {{ $t("call-tree.open") }}</span>
        <span><b class="found">★</b> {{ $t(picture.tree.found) }}</span>
        <span><b>×</b> {{ $t("call-tree.deadEnd") }}</span>
      </template>
      <span v-if="repeats" :title="$t('call-tree.repeatsHint')">
        <svg class="badge" viewBox="-8 -8 16 16" aria-hidden="true"><RepeatBadge /></svg>
        {{ $t("call-tree.repeats", repeats) }}
      </span>
      <span v-if="skipped > 0">{{
        $t("call-tree.skipped", { count: skipped.toLocaleString("en") }, skipped)
      }}</span>
      <span class="push-right" />
      <label v-if="isTooWide" :title="$t('call-tree.outlineHint')">
        <input v-model="wantsOutline" type="checkbox" />
        {{ $t("call-tree.outline") }}
      </label>
      <label v-if="tree.hasHelpers">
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

.tree {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.badge {
  width: 1.2em;
  vertical-align: -0.25em;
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
  min-height: calc(1.5em + 9px);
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
