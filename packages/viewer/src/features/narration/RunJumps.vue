<script setup lang="ts">
import type { Command } from "@mazestep/debugger";
import { OPENING } from "@mazestep/debugger/plain";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../../ui/controls/DropMenu.vue";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import { useAppearance } from "../../state/view/appearance";
import { pictureOf } from "../../pictures/list";

const { t } = useI18n();
const [playback, player, appearance] = [usePlayback(), usePlayer(), useAppearance()];

const jumps = computed((): { label: string; command: Command }[] => {
  const [runs, difference] = [playback.view?.runs ?? [], playback.difference];
  const causes = runs.flatMap(({ scene, step: now }, run) => {
    const cause = pictureOf(scene)?.cause;
    const step = scene && cause?.stepOf(scene);
    // A single run offers the cause only after it has happened, so as not to give the bug away.
    if (!cause || !step || (runs.length === 1 && step >= now)) return [];
    return [{ label: t(cause.name), command: { kind: "seek", run, step } as const }];
  });
  if (!difference) return causes.slice(0, 1);
  const command: Command = { kind: "return", position: { ...OPENING, move: difference } };
  return [...causes.slice(0, 1), { label: t("narration.difference"), command }];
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
