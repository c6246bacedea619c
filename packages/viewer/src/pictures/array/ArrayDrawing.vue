<script setup lang="ts">
import type { ArrayScene } from "@mazestep/scene";
import FigureCanvas from "../parts/FigureCanvas.vue";
import FigureStrips from "../parts/FigureStrips.vue";
import { useRoom } from "../parts/room";
import { capacityOf } from "../parts/strip-layout";

const { scene } = defineProps<{ scene: ArrayScene }>();

const room = useRoom((box) => ({ rows: 1, cols: capacityOf(scene, box).slots }));
</script>

<template>
  <FigureCanvas kind="array" :label="$t('array.title')">
    <FigureStrips :scene="scene" :height="room.height" />
  </FigureCanvas>
</template>
