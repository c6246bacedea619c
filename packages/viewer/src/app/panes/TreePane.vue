<script setup lang="ts">
import CallTreePane from "../../features/call-tree/CallTreePane.vue";
</script>

<template>
  <section class="pane" :aria-label="$t('call-tree.title')">
    <div class="pane-heading">
      <h2>{{ $t("call-tree.title") }}</h2>
    </div>
    <div class="pane-body"><CallTreePane /></div>
  </section>
</template>
