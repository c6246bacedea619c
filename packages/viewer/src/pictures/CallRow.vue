<script setup lang="ts">
import type { ShownCall } from "@mazestep/workbench";
import type { Component } from "vue";
import { t } from "../ui/translate";
import { briefArguments, shownArguments } from "./call-text";

/** `picturesLabel` draws what the picture says of the call. */
defineProps<{
  call: ShownCall;
  isTop: boolean;
  isPicked: boolean;
  isBrief: boolean;
  picturesLabel?: Component;
}>();
defineEmits<{ pick: [call: ShownCall]; point: [call: ShownCall] }>();
</script>

<template>
  <button
    class="call"
    :class="{ top: isTop, labelled: call.label }"
    :aria-pressed="isPicked"
    @pointerenter="$emit('point', call)"
    @focus="$emit('point', call)"
    @click="$emit('pick', call)"
  >
    <span class="name" :class="{ whole: !call.label }">{{ call.name }}</span>
    <span class="arguments">{{
      isBrief && !call.label ? briefArguments(call) : shownArguments(call)
    }}</span>
    <span v-if="call.result !== null" class="result">→ {{ call.result.replace(/^→/, "") }}</span>
    <span v-else-if="call.choice && !call.label" class="choice"
      >{{ call.choice.name }}={{ call.choice.value }}</span
    >
    <component :is="picturesLabel" v-if="picturesLabel && call.label" :label="call.label" />
    <span v-else-if="!isBrief" class="line push-right">{{
      t("calls.line", { line: call.at.line })
    }}</span>
  </button>
</template>

<style scoped>
.call {
  display: flex;
  gap: 0.6ch;
  width: 100%;
  height: var(--row);
  padding-inline: var(--inset);
  white-space: nowrap;
}

.call:hover {
  background: var(--chip);
}

.call.top {
  background: var(--current-soft);
}

.call[aria-pressed="true"] {
  background: var(--path-soft);
  box-shadow: inset 3px 0 var(--path);
}

.name,
.arguments {
  overflow: hidden;
  text-overflow: ellipsis;
}

/* In a narrow pane the name shrinks first, so that the arguments stay readable. */
.name {
  flex-shrink: 1000;
  min-width: 3ch;
}

/* Without a label from the picture, the name is what tells one call from another. */
.name.whole {
  flex-shrink: 0;
  max-width: min(16ch, 100%);
}

.result {
  font-weight: 700;
}

.choice {
  margin-left: 1ch;
  color: var(--path);
}

.line {
  flex: none;
  font-family: var(--sans);
  color: var(--dim);
}
</style>
