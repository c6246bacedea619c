<script setup lang="ts">
import type { Argument, CallState } from "@mazestep/debugger";
import { computed } from "vue";
import type { TreeNode } from "./cards";

const { call, state } = defineProps<{ call: TreeNode; state: CallState; hasReturned: boolean }>();

const inFull = ({ name, value, target }: Argument): string =>
  `${name} = ${target && value === name ? target : [value, target ?? ""].join(" ").trim()}`;
const passed = computed(() => call.passed.map(inFull));
const changed = computed(() =>
  state.arguments.map(inFull).filter((text, i) => text !== passed.value[i]),
);
</script>

<template>
  <p class="details" aria-live="off" tabindex="0">
    <code>{{ call.name }}({{ passed.join(", ") }})</code>
    <span v-if="changed.length > 0">
      {{ $t(hasReturned ? "call-tree.atReturn" : "call-tree.now") }}
      <code>{{ changed.join(", ") }}</code>
    </span>
    <span v-if="hasReturned && call.result !== null">
      {{ $t("call-tree.returned") }} <code>{{ call.result }}</code>
    </span>
    <span v-if="state.printed.trim()">
      {{ $t("call-tree.printed") }} <code>{{ state.printed }}</code>
    </span>
  </p>
</template>

<style scoped>
/* Its height is fixed, so that the tree above it stays still. */
.details {
  flex: none;
  height: calc(2.7em + 6px);
  margin: 0;
  padding: 3px var(--inset);
  overflow-y: auto;
  border-top: 1px solid var(--line);
  color: var(--dim);
  font-size: var(--text-small);
  line-height: 1.35;
  overflow-wrap: anywhere;
}

.brief {
  height: calc(1.35em + 6px);
}

code {
  margin-right: 1ch;
  color: var(--ink);
  font-family: var(--mono);
  font-variant-ligatures: none;
}
</style>
