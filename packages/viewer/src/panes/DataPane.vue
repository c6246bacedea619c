<script setup lang="ts">
import RoutesPane from "../routes/RoutesPane.vue";
</script>

<template>
  <RoutesPane />
</template>
