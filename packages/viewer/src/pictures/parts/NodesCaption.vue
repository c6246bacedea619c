<script setup lang="ts">
import type { LinkedScene } from "@mazestep/scene";
import FigureCaption from "./FigureCaption.vue";
import { useRoom } from "./room";

defineProps<{ scene: LinkedScene }>();
const room = useRoom();
</script>

<template>
  <text v-if="scene.nodes.length === 0" class="faint" :x="room.width / 2" :y="room.height / 2">{{
    $t("figures.noNodes")
  }}</text>
  <FigureCaption v-if="scene.isPast" :text="$t('figures.allFreed')" />
  <FigureCaption v-else :text="scene.idle.join('   ')" tone="active" />
</template>
