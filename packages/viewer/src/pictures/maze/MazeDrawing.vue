<script setup lang="ts">
import type { MazeCallLabel, MazeScene } from "@mazestep/scene";
import { computed } from "vue";
import { useProject } from "../../state/project/store";
import MazeBoard from "./board/MazeBoard.vue";
import { usePointing } from "./board/pointing";

const { scene, picked = null } = defineProps<{ scene: MazeScene; picked?: MazeCallLabel | null }>();
const pointing = usePointing();
const project = useProject();

/** Side by side, the eye should go to what differs, and not to a lowered mark. */
const board = computed(() => (project.choice.isComparing ? { ...scene, lowered: null } : scene));
</script>

<template>
  <MazeBoard :board="board" :picked="picked?.cell" v-bind="pointing" />
</template>
