<script setup lang="ts">
import { useMaterial } from "../../state/project/material";
import BindingActions from "./binding/BindingActions.vue";
import MazeActions from "./maze-editor/MazeActions.vue";

const material = useMaterial();
</script>

<template>
  <BindingActions v-if="!material.binding" />
  <MazeActions v-else />
</template>
