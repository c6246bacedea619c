<script setup lang="ts">
import { useFullscreen } from "@vueuse/core";
import { watch } from "vue";
import { useMaterial } from "../../state/project/material";
import { useTeaching } from "../../state/teaching/store";
import { useAppearance } from "../../state/view/appearance";
import { useNotices } from "../../state/view/notices";

const [appearance, material, teaching] = [useAppearance(), useMaterial(), useTeaching()];
const notices = useNotices();

// Leaving full screen ends Present, and the other way round.
const { isFullscreen, enter, exit } = useFullscreen();
watch(isFullscreen, (isOn) => (appearance.isPresenting &&= isOn));
watch(
  () => appearance.isPresenting,
  (isOn) => isOn || exit().catch(() => {}),
);

function toggle(): void {
  appearance.isPresenting = !appearance.isPresenting;
  if (!appearance.isPresenting) return;
  // If the browser refuses full screen, Present still fills the window.
  enter().catch(() => {});
  // The offer to undo the last edit is for the teacher, and would take a row from the class.
  notices.dismiss("undo");
  const isIdle = !teaching.activity || teaching.activity.kind === "compose";
  if (isIdle && material.walkThrough.length > 0) teaching.tour("walk");
}
</script>

<template>
  <button
    v-if="appearance.isPresenting || !appearance.isCompact"
    class="plain"
    :title="$t('teaching.presentHint')"
    @click="toggle"
  >
    {{ $t(appearance.isPresenting ? "teaching.leave" : "teaching.present") }}
  </button>
</template>
