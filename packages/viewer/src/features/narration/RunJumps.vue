<script setup lang="ts">
import type { Command } from "@mazestep/debugger";
import { OPENING } from "@mazestep/debugger/plain";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../../ui/controls/DropMenu.vue";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import { useAppearance } from "../../state/view/appearance";

const { t } = useI18n();
const [playback, player, appearance] = [usePlayback(), usePlayer(), useAppearance()];

const jumps = computed(() => {
  const [runs, difference] = [playback.view?.runs ?? [], playback.difference];
  // Alone, a run offers it only once the pointers are joined, so as not to give the bug away.
  const run = runs.findIndex(
    ({ scene, step }) => scene?.joinStep && (runs.length > 1 || scene.joinStep < step),
  );
  const step = runs[run]?.scene?.joinStep;
  const all: [string, Command | null][] = [
    [t("narration.join"), step ? { kind: "seek", run, step } : null],
    [
      t("narration.difference"),
      difference ? { kind: "return", position: { ...OPENING, move: difference } } : null,
    ],
  ];
  return all.flatMap(([label, command]) => (command ? [{ label, command }] : []));
});
</script>

<template>
  <div v-if="jumps.length > 0" class="jumps">
    <DropMenu
      v-if="appearance.isSpare"
      :label="t('narration.jumps')"
      :items="jumps.map(({ label }, value) => ({ value, label }))"
      @choose="player.command(jumps[$event].command)"
    />
    <template v-else>
      <button
        v-for="{ label, command } in jumps"
        :key="label"
        class="button"
        @click="player.command(command)"
      >
        {{ label }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.jumps {
  display: grid;
  flex: none;
  gap: 2px;
  font-size: var(--text-small);
}

.button:not(:only-child) {
  padding-block: 0.2em;
}
</style>
