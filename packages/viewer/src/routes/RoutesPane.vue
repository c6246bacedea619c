<script setup lang="ts">
import { usePlayback } from "../playback/store";
import { listsOf } from "./lists";
import RouteChips from "./RouteChips.vue";

const playback = usePlayback();
</script>

<template>
  <section class="pane" :aria-label="$t('routes.title')">
    <RouteChips
      v-for="route in playback.run?.scene ? listsOf(playback.run.scene) : []"
      :key="route.role"
      :route="route"
    />
  </section>
</template>
