<script setup lang="ts">
import type { TileKind, Tiles } from "@mazestep/scene/maze";
import { computed, useTemplateRef, watchPostEffect } from "vue";
import { useAppearance } from "../../../state/view/appearance";
import { token } from "../../../ui/style/tokens";
import type { Camera } from "../../viewport/camera";

/** Stronger than the tiles' colours, since a cell may be a single pixel. */
const TOKENS: Record<TileKind, string> = {
  wall: "--wall",
  open: "--open",
  visited: "--on-wall",
  frontier: "--path-bar",
  candidate: "--tested",
};

const { tiles, rows, cols } = defineProps<{
  tiles: Tiles;
  rows: number;
  cols: number;
  camera: Camera;
}>();
const canvas = useTemplateRef("canvas");
const appearance = useAppearance();

function pixelOf(name: string): number {
  const channels = [1, 3, 5].map((at) => parseInt(token(name).slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

const palette = computed(() => {
  void appearance.revision;
  return Object.fromEntries(Object.entries(TOKENS).map(([kind, name]) => [kind, pixelOf(name)]));
});
const image = computed(() => new ImageData(cols, rows));

watchPostEffect(() => {
  const [{ kindAt }, colours] = [tiles, palette.value];
  const pixels = new Uint32Array(image.value.data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = colours[kindAt(i)];
  canvas.value?.getContext("2d")?.putImageData(image.value, 0, 0);
});
</script>

<template>
  <canvas
    ref="canvas"
    :width="cols"
    :height="rows"
    :style="{
      transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.size})`,
      imageRendering: camera.size >= 1 ? 'pixelated' : 'auto',
    }"
  />
</template>

<style scoped>
canvas {
  position: absolute;
  transform-origin: 0 0;
}
</style>
