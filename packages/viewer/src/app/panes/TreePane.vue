<script setup lang="ts">
import CallTreePane from "../../features/call-tree/CallTreePane.vue";
import EnlargeButton from "./EnlargeButton.vue";
</script>

<template>
  <section class="pane" :aria-label="$t('call-tree.title')">
    <div class="pane-heading">
      <h2>{{ $t("call-tree.title") }}</h2>
      <EnlargeButton class="push-right" pane="tree" />
    </div>
    <div class="pane-body"><CallTreePane /></div>
  </section>
</template>
