<script setup lang="ts">
import type { ConsoleView } from "@mazestep/debugger";
import { computed, ref, watch } from "vue";
import { useSettings } from "../../state/editing/settings";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import InputField from "./InputField.vue";
import { lateComponent } from "../../ui/late-parts";

const InputDialog = lateComponent(() => import("./InputDialog.vue"));

const props = defineProps<{ ending: ConsoleView["ending"] }>();
const [playback, player, settings] = [usePlayback(), usePlayer(), useSettings()];
const isEditing = defineModel<boolean>({ required: true });

/** It holds while the run is recorded again, so that no key is lost in between. */
const wanted = ref<"line" | "key" | null>(null);
const lacksEnter = ref(false);
watch(
  () => props.ending,
  (ending) => {
    if (!ending) return;
    wanted.value = ending.status === "waiting" ? ending.for : null;
    lacksEnter.value = ending.status === "waiting" && ending.lacksEnter === true;
  },
  { immediate: true },
);

function send(typed: string): void {
  settings.sendInput(typed, lacksEnter.value);
  lacksEnter.value = false;
}

const isThere = computed(() => playback.run?.step === playback.run?.steps);
</script>

<template>
  <div class="bar">
    <InputField v-if="wanted && isThere" :wanted="wanted" @send="send" />
    <button v-else-if="wanted" class="button" @click="player.command({ kind: 'end' })">
      {{ $t("output.toWait") }}
    </button>
    <button
      class="button push-right"
      aria-haspopup="dialog"
      :title="$t('output.editHint')"
      @click="isEditing = true"
    >
      {{ $t("output.edit") }}
    </button>
    <InputDialog v-if="isEditing" @close="isEditing = false" />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  gap: 4px;
  padding: 4px;
  border-top: 1px solid var(--line);
  font-size: var(--text-small);
}

.button {
  padding-block: 0.15em;
}
</style>
