<script setup lang="ts">
import { useTemplateRef } from "vue";
import { useRoom } from "./room";
import "./looks.css";

const DIRECTIONS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An element inside with `data-part="1,0,3"` and `tabindex="-1"` can be clicked, and reached by keys. */
defineProps<{ kind: string; label: string }>();

const room = useRoom();
const canvas = useTemplateRef("canvas");

function partAt(target: EventTarget | null): SVGElement | null {
  return target instanceof Element ? target.closest<SVGElement>("[data-part]") : null;
}

function pick(target: EventTarget | null): void {
  const part = partAt(target)?.dataset.part;
  if (part !== undefined) room.pick(part.split(",").map(Number));
}

function centreOf(part: Element): [x: number, y: number] {
  const { x, y, width, height } = (part.querySelector(".face") ?? part).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The nearest part that way. One that is straight ahead beats one that is off to the side. */
function beside(from: SVGElement | null, [dx, dy]: readonly number[]): SVGElement | undefined {
  const parts = [...(canvas.value?.querySelectorAll<SVGElement>("[data-part]") ?? [])];
  if (!from) return parts.find((part) => part.querySelector(".face")) ?? parts.at(0);
  const [x, y] = centreOf(from);
  const costs = parts.map((part) => {
    const [toX, toY] = centreOf(part);
    const ahead = (toX - x) * dx + (toY - y) * dy;
    return ahead < 1 ? Infinity : ahead + 3 * Math.abs((toX - x) * dy + (toY - y) * dx);
  });
  const least = Math.min(...costs);
  return least < Infinity ? parts[costs.indexOf(least)] : undefined;
}

function press(event: KeyboardEvent): void {
  const { key, target } = event;
  if (key === "Enter") pick(target);
  else if (key in DIRECTIONS) beside(partAt(target), DIRECTIONS[key])?.focus();
  else return;
  event.preventDefault();
}
</script>

<template>
  <svg
    ref="canvas"
    class="figure"
    :data-picture="kind"
    role="group"
    tabindex="0"
    :aria-label="label"
    :aria-description="$t('figures.keys')"
    :width="room.width"
    :height="room.height"
    :viewBox="`0 0 ${room.width} ${room.height}`"
    :font-size="room.fontSize"
    @click="pick($event.target)"
    @keydown="press"
  >
    <slot />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  outline-offset: -2px;
}

svg:focus:not(:focus-visible) {
  outline: none;
}
</style>
