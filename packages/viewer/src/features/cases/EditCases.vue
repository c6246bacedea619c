<script setup lang="ts">
import { useCases } from "../../state/answers/cases";
import { useMaterial } from "../../state/project/material";

const [cases, material] = [useCases(), useMaterial()];
</script>

<template>
  <button
    v-if="!material.isStudentsCopy || cases.all.length > 0"
    class="quiet"
    aria-haspopup="dialog"
    @click="cases.edit"
  >
    {{
      $t(
        material.isStudentsCopy ? "cases.see" : cases.all.length > 0 ? "cases.edit" : "cases.begin",
      )
    }}
  </button>
</template>
