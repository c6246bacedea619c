<script setup lang="ts">
import { usePlayback } from "../../../state/playback/store";
import { listsOf } from "./lists";
import RouteChips from "./RouteChips.vue";

const playback = usePlayback();
</script>

<template>
  <RouteChips
    v-for="route in playback.run?.scene ? listsOf(playback.run.scene) : []"
    :key="route.role"
    :route="route"
  />
</template>
