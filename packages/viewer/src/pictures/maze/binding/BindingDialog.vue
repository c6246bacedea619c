<script setup lang="ts">
import { tally } from "@mazestep/core";
import type { MazeBinding } from "@mazestep/scene";
import { valueText } from "@mazestep/scene/maze";
import { computed, shallowRef } from "vue";
import { t } from "../../../ui/translate";
import ModalDialog from "../../../ui/controls/ModalDialog.vue";
import NumberField from "../../../ui/controls/NumberField.vue";
import { useSettings } from "../../../state/editing/settings";
import MazeBoard from "../board/MazeBoard.vue";
import { useEngine } from "../../../state/playback/engine";
import { usePlayer } from "../../../state/playback/player";
import { usePlayback } from "../../../state/playback/store";
import { useProject } from "../../../state/project/store";
import { ifMaze } from "../board/if-maze";

/** A maze has few kinds of cell. The rest of its values are marks. */
const MAX_WALL_CHOICES = 8;

const emit = defineEmits<{ close: [] }>();
const [playback, project, settings] = [usePlayback(), useProject(), useSettings()];

// A step would cancel the request for proposals.
usePlayer().pause();

const proposals = shallowRef<MazeBinding[] | null>(null);
useEngine()
  .pictures.proposals()
  .then(
    (found) => (proposals.value = found?.flatMap((each) => ifMaze(each)?.data ?? []) ?? []),
    playback.fail,
  );

const scene = computed(() => ifMaze(playback.run?.scene));
const binding = computed(() => ifMaze(playback.run?.binding)?.data ?? null);
const isProposed = computed(() => project.settings.binding === undefined);
const searches = computed(() => {
  const all = [...(proposals.value ?? []), ...(binding.value ? [binding.value] : [])];
  return [...new Set(all.map(({ search }) => search))];
});
const walls = computed(() => {
  const commonestFirst = [...tally(scene.value?.grid ?? [])].sort((a, b) => b[1] - a[1]);
  const values = commonestFirst.slice(0, MAX_WALL_CHOICES).map(([value]) => value);
  return binding.value ? [...new Set([binding.value.wall, ...values])].sort((a, b) => a - b) : [];
});
const status = computed(() => {
  if (!proposals.value) return t("maze.looking");
  if (!isProposed.value) return t("binding.corrected");
  if (binding.value) return t("binding.proposed");
  return t(searches.value.length > 0 ? "binding.notFound" : "binding.nothingFits");
});

const valueOf = ({ target }: Event): string => (target as HTMLSelectElement).value;

function use(chosen: MazeBinding | null | undefined): void {
  settings.change({ binding: chosen && { kind: "maze", data: chosen } });
}

function wallText(wall: number): string {
  return scene.value?.terrain?.isText && wall >= 32 ? `'${valueText(wall, true)}'` : String(wall);
}

function setWall(wall: number): void {
  if (!binding.value) return;
  const { wall: before, open } = binding.value;
  use({ ...binding.value, wall, open: wall === open ? before : open, otherWalls: undefined });
}

function setExit(exit: readonly [number, number]): void {
  const replacedExits = scene.value?.seenExits;
  if (binding.value) use({ ...binding.value, exits: [exit], replacedExits });
}
</script>

<template>
  <ModalDialog :title="t('binding.title')" :width="670" @close="emit('close')">
    <p class="status" role="status">{{ status }}</p>
    <div v-if="!proposals || searches.length > 0" class="columns" :aria-busy="!proposals">
      <div class="parts">
        <label for="binding-search">{{ t("binding.search") }}</label>
        <select
          id="binding-search"
          class="field"
          :value="binding?.search ?? ''"
          :disabled="!proposals"
          @change="use(proposals?.find(({ search }) => search === valueOf($event)) ?? null)"
        >
          <option v-for="search in searches" :key="search">{{ search }}</option>
          <option value="">{{ t("binding.no-maze") }}</option>
        </select>
        <template v-if="binding">
          <label for="binding-wall">{{ t("binding.wall") }}</label>
          <select
            id="binding-wall"
            class="field"
            :value="binding.wall"
            @change="setWall(Number(valueOf($event)))"
          >
            <option v-for="wall in walls" :key="wall" :value="wall">{{ wallText(wall) }}</option>
          </select>
        </template>
        <template v-if="scene">
          <span id="binding-exit">{{ t("binding.exit") }}</span>
          <div class="exit" role="group" aria-labelledby="binding-exit">
            <template v-if="scene.exits.length === 1">
              <NumberField
                :label="t('binding.row')"
                :min="0"
                :max="scene.rows - 1"
                :model-value="scene.exits[0][0]"
                @update:model-value="setExit([$event, scene.exits[0][1]])"
              />
              <NumberField
                :label="t('binding.col')"
                :min="0"
                :max="scene.cols - 1"
                :model-value="scene.exits[0][1]"
                @update:model-value="setExit([scene.exits[0][0], $event])"
              />
            </template>
            <template v-else>
              {{ t("binding.exits", { count: scene.exits.length }, scene.exits.length) }}
              <button
                class="link"
                @click="setExit(scene.exits.at(0) ?? [scene.rows - 1, scene.cols - 1])"
              >
                {{ t("binding.oneExit") }}
              </button>
            </template>
          </div>
        </template>
      </div>
      <div v-if="binding" class="preview">
        <MazeBoard v-if="scene" :board="scene" @pick="setExit" />
        <p v-else class="placeholder">{{ t("binding.noPicture") }}</p>
      </div>
    </div>
    <template #buttons>
      <button class="button" :disabled="isProposed" @click="use(undefined)">
        {{ t("binding.propose") }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.status {
  color: var(--dim);
}

.columns {
  display: flex;
  flex-wrap: wrap;
  gap: var(--inset);
}

.parts {
  display: grid;
  flex: 1 1 24em;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 6px var(--inset);
  align-content: start;
  align-items: center;
}

select {
  text-overflow: ellipsis;
}

.exit {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
  min-height: 2.3em;
}

.preview {
  display: flex;
  flex: 1 1 18em;
  min-height: 16em;
}
</style>
