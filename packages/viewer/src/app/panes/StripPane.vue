<script setup lang="ts">
import { computed } from "vue";
import { pictureOf } from "../../pictures/list";
import { usePlayback } from "../../state/playback/store";

const playback = usePlayback();
const scene = computed(() => playback.run?.scene);
const Memory = computed(() => pictureOf(scene.value)?.Memory);
</script>

<template>
  <section class="pane" :aria-label="$t('shell.strip')">
    <div class="pane-body"><component :is="Memory" v-if="Memory && scene" :scene="scene" /></div>
  </section>
</template>
