<script setup lang="ts">
import EnlargeButton from "./EnlargeButton.vue";
import { lateComponent } from "../../ui/late-parts";

const CallTreePane = lateComponent(() => import("../../features/call-tree/CallTreePane.vue"));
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
