<script setup lang="ts">
import { useCases } from "../../state/answers/cases";

const cases = useCases();
</script>

<template>
  <p class="placeholder">
    {{ $t("findings.unchecked") }}
    <button class="link" aria-haspopup="dialog" @click="cases.edit">
      {{ $t("cases.expect") }}
    </button>
  </p>
</template>

<style scoped>
.placeholder {
  flex: none;
  padding-block: 3px;
  border-top: 1px solid var(--line);
}
</style>
