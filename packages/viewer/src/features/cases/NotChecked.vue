<script setup lang="ts">
import { useCaseEditor } from "../../state/answers/case-editor";

const caseEditor = useCaseEditor();
</script>

<template>
  <p class="placeholder">
    {{ $t("findings.unchecked") }}
    <button class="link" aria-haspopup="dialog" @click="caseEditor.open">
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
