<script setup lang="ts">
import type { MazeCallLabel, MazeScene } from "@mazestep/scene";
import MazeBoard from "./board/MazeBoard.vue";
import { usePointing } from "./board/pointing";

const { picked = null } = defineProps<{ scene: MazeScene; picked?: MazeCallLabel | null }>();
const pointing = usePointing();
</script>

<template>
  <MazeBoard :board="scene" :picked="picked?.cell" v-bind="pointing" />
</template>
