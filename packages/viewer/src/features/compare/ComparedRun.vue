<script setup lang="ts">
import type { RunView, ShownCall } from "@mazestep/workbench";
import { useMediaQuery } from "@vueuse/core";
import { computed, shallowRef, watch } from "vue";
import { t } from "../../ui/translate";
import CallRows from "../../pictures/CallRows.vue";
import DropMenu from "../../ui/controls/DropMenu.vue";
import { useFigures } from "../../pictures/figures/store";
import { useContrast } from "../../state/playback/contrast";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import { useSideNames } from "../../state/view/side-names";
import { useAppearance } from "../../state/view/appearance";
import { pictureOf } from "../../pictures/list";
import { useTabs } from "../../pictures/tabs";
import { usePanes } from "../../state/view/panes";
import RunWithoutScene from "./RunWithoutScene.vue";
import SideMenu from "./SideMenu.vue";

const props = defineProps<{
  index: number;
  run?: RunView;
  /** The two runs' call stacks are the same. */
  hasSameCalls: boolean;
}>();

const [playback, appearance] = [usePlayback(), useAppearance()];

const { names } = useSideNames();

const name = computed(() => names.value[props.index]);
const scene = computed(() => props.run?.scene);
const picture = computed(() => pictureOf(scene.value));

/** With no scene, two forms of a program show the same figure or call tree. Two programs each have their own. */
const [tabs, contrast, figures] = [useTabs(), useContrast(), useFigures()];
const isOwn = computed(() => contrast.isApart || Boolean(playback.run?.scene));
const exhibits = useQuery(
  (engine) => (isOwn.value ? engine.figures.exhibits(props.index, figures.choices) : null),
  null,
);
const kinds = computed((): string[] => {
  if (!isOwn.value) return tabs.drawnKinds;
  const isRecursive = playback.timelines.at(props.index)?.counts === "calls";
  return [...(exhibits.value ?? []).map(({ kind }) => kind), ...(isRecursive ? ["call-tree"] : [])];
});
const kind = usePanes().tabOf("picture", () => kinds.value);

const kindItems = computed(() =>
  kinds.value.map((each) => ({
    label: t(`${each}.title`),
    isChosen: each === kind.value,
    run: () => (kind.value = each),
  })),
);
const isNarrow = useMediaQuery("(max-width: 1200px)");
/** Half of a phone holds a picture, but no call stack beside it. */
const isPhone = useMediaQuery("(max-width: 700px)");

/** In Present, the call stacks stand between the two pictures. Equal stacks are shown once. */
const isBetween = computed(() => appearance.isPresenting && !appearance.isCompact && !!scene.value);
const isRepeat = computed(() => props.index > 0 && props.hasSameCalls && appearance.isSpare);

const picked = shallowRef<ShownCall | null>(null);
watch(
  () => props.run?.step,
  () => (picked.value = null),
);
</script>

<template>
  <section
    class="pane"
    :class="[`side-${index}`, { between: isBetween }]"
    :aria-label="`${index + 1}. ${name}`"
  >
    <div class="pane-heading">
      <h2><SideMenu :index="index" /></h2>
      <component
        :is="picture.Verdict"
        v-if="scene && picture?.Verdict"
        class="push-right"
        :scene="scene"
      />
      <DropMenu
        v-else-if="(index > 0 || isOwn) && !scene && kinds.length > 1"
        class="push-right"
        look="plain"
        :label="t(`${kind}.title`)"
        :hint="t('compare.picture')"
        :items="kindItems"
      />
    </div>
    <p v-if="playback.areBroken[index]" class="placeholder">{{ t("compare.doesNotCompile") }}</p>
    <RunWithoutScene v-if="run && !(scene && picture)" :index="index" :run="run" :kind="kind">
      <template #tree><slot name="tree" /></template>
      <template #output><slot name="output" /></template>
    </RunWithoutScene>
    <div v-else-if="run && scene && picture" class="pictures">
      <component :is="picture.Drawing" :scene="scene" :picked="picked?.label" />
      <div
        v-if="!(isRepeat && isBetween) && !isPhone"
        class="calls"
        :class="{ spare: appearance.isSpare || isNarrow, shared: hasSameCalls }"
      >
        <h3 v-if="isBetween">
          {{ t(`compare.${hasSameCalls ? "both" : index === 0 ? "left" : "right"}Calls`) }}
        </h3>
        <h3 v-else class="title">{{ t("calls.title") }}</h3>
        <p v-if="isRepeat" class="placeholder">{{ t("compare.sameCalls") }}</p>
        <CallRows
          v-else
          :run="run"
          :index="index"
          :picked-depth="picked?.depth ?? null"
          @pick="picked = picked?.depth === $event.depth ? null : $event"
        />
      </div>
    </div>
    <slot />
  </section>
</template>

<style scoped>
h2 {
  display: flex;
  min-width: 0;
  font-size: var(--text-body);
}

.pictures {
  --narrow: calc(10 * var(--text-code) + 2 * var(--inset));
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
}

/* As wide as a call of the lessons' searches, with its directions and its mark. */
.calls {
  display: flex;
  flex: 0 0 calc(18.2 * var(--text-code) + 2 * var(--inset));
  flex-direction: column;
  min-width: 0;
}

/* The labelled calls all have the same name, so a narrow list leaves it out. */
.spare {
  flex-basis: var(--narrow);
}

[data-compact] .pictures {
  flex: none;
  height: clamp(150px, 42dvh, 58vw);
}

@media (max-width: 559px) {
  .pane-heading {
    flex-direction: column;
    align-items: start;
    gap: 0;
    min-height: 3.6em;
    padding: 3px 4px;
  }

  .pane-heading :deep(.plain) {
    padding: 0;
  }

  .pane-heading > .push-right {
    max-width: 100%;
    margin-left: 0;
    overflow: hidden;
    text-overflow: ellipsis;
  }
}

.spare :deep(.labelled .name) {
  display: none;
}

/* A helper's name comes first. What does not fit beside it wraps out of sight. */
.spare :deep(.call:not(.labelled)) {
  flex-wrap: wrap;
  overflow: hidden;
  line-height: var(--row);
}

.between {
  overflow: visible;
}

.between .pictures {
  --overhang: calc((var(--narrow) + var(--gap)) / -2 - 1px);
  padding-inline: 0 calc(var(--narrow) / 2);
}

.between.side-1 .pictures {
  padding-inline: calc(var(--narrow) / 2) 0;
}

.between .calls {
  position: absolute;
  inset: var(--gap) var(--overhang) 50% auto;
  z-index: 1;
  width: var(--narrow);
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--pane);
}

/* There is room for little beside a name, and the two runs' lines may differ. */
.between .calls :deep(:is(.line, .choice)) {
  display: none;
}

.between .shared {
  bottom: var(--gap);
}

.between.side-1 .calls {
  inset: calc(50% + var(--gap)) auto var(--gap) var(--overhang);
}

h3 {
  color: var(--dim);
  font-weight: 400;
  text-align: center;
}

.title {
  padding: 3px var(--inset) 0;
  font-size: var(--text-small);
  text-align: left;
}
</style>
