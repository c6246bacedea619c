<script setup lang="ts">
import { computed, ref } from "vue";
import NoticeLine from "./NoticeLine.vue";
import type { Notice } from "../state/view/notices";

// As an async component's `errorComponent` it is handed the error, which would not help the user.
defineOptions({ inheritAttrs: false });

const hasTried = ref(false);

/**
 * Browsers may remember a failed `import()` until the next reload. A reload with the server still
 * away would take the rest of the page too, so the server is asked first.
 */
async function reload(): Promise<void> {
  const answer = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.reload();
  else hasTried.value = true;
}

const notice = computed((): Notice => ({
  key: hasTried.value ? "notices.noServer" : "notices.notLoaded",
  isProblem: true,
  actions: [{ key: "notices.tryAgain", run: reload }],
}));
</script>

<template>
  <NoticeLine :notice="notice" />
</template>
