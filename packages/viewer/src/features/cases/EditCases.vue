<script setup lang="ts">
import { useCases } from "../../state/answers/cases";

const cases = useCases();
</script>

<template>
  <button class="quiet" aria-haspopup="dialog" @click="cases.edit">
    {{ $t(cases.all.length > 0 ? "cases.edit" : "cases.begin") }}
  </button>
</template>
