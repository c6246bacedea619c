<script setup lang="ts">
// Draws the scene on show with a part of its picture. So a step redraws that part, and not the pane round it.
import type { Component } from "vue";
import { usePlayback } from "../state/playback/store";

defineProps<{ part: Component }>();
const playback = usePlayback();
</script>

<template>
  <component :is="part" v-if="playback.run?.scene" :scene="playback.run.scene" />
</template>
