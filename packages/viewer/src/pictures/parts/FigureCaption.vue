<script setup lang="ts">
import { computed } from "vue";
import { columnsOf } from "../viewport/clipped";
import { CHARACTER, useRoom } from "./room";
import type { Tone } from "./tone";

/** One line at the foot of a figure. Leave it 1.6 ems. */
const { text, tone = "faint" } = defineProps<{ text: string; tone?: Tone }>();

const room = useRoom();
const size = computed(() =>
  Math.min(room.fontSize, (room.width - 8) / (CHARACTER * Math.max(1, columnsOf(text)))),
);
</script>

<template>
  <text
    v-if="text"
    :class="`tone-${tone}`"
    fill="currentcolor"
    :font-size="size"
    :x="room.width / 2"
    :y="room.height - 0.8 * room.fontSize"
    >{{ text }}</text
  >
</template>
