<script setup lang="ts">
import "./looks.css";
import { hasWords } from "../../ui/translate";

const KEYS = [
  { name: "now", look: "now" },
  { name: "read", look: "plain" },
  { name: "active", look: "active" },
] as const;

/** A figure may have words of its own for a key. */
defineProps<{ kind: string }>();
</script>

<template>
  <p class="legend">
    <span v-for="{ name, look } in KEYS" :key="name">
      <i :class="[`look-${look}`, name]" />{{
        $t(hasWords(`${kind}.${name}`) ? `${kind}.${name}` : `figures.${name}`)
      }}
    </span>
  </p>
</template>

<style scoped>
.legend {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 var(--inset);
  padding: 2px var(--inset) 5px;
  color: var(--dim);
  font-size: var(--text-tiny);
}

i {
  display: inline-block;
  width: 0.95em;
  height: 0.95em;
  margin-right: 0.35em;
  border: 1px solid var(--rim);
  border-radius: 2px;
  background: var(--face);
  vertical-align: -0.12em;
}

.read {
  border: 2px solid var(--tested);
}
</style>
