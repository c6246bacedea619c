<script setup lang="ts">
import { useCases } from "../../state/answers/cases";
import { useMaterial } from "../../state/project/material";
import { useCaseEditor } from "../../state/answers/case-editor";

const [cases, material] = [useCases(), useMaterial()];
const caseEditor = useCaseEditor();
</script>

<template>
  <button
    v-if="!material.isStudentsCopy || cases.all.length > 0"
    class="quiet"
    aria-haspopup="dialog"
    @click="caseEditor.open"
  >
    {{
      $t(
        material.isStudentsCopy ? "cases.see" : cases.all.length > 0 ? "cases.edit" : "cases.begin",
      )
    }}
  </button>
</template>
