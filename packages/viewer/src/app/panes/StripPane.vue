<script setup lang="ts">
import { computed } from "vue";
import { pictureOf } from "../../pictures/list";
import WithScene from "../../pictures/WithScene.vue";
import { usePlayback } from "../../state/playback/store";

const playback = usePlayback();
const Memory = computed(() => pictureOf(playback.run?.scene)?.Memory);
</script>

<template>
  <section class="pane" :aria-label="$t('shell.strip')">
    <div class="pane-body"><WithScene v-if="Memory" :part="Memory" /></div>
  </section>
</template>
