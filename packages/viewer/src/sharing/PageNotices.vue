<script setup lang="ts">
import { offerToKeepGoing } from "../output/keep-going";
import { offerCpp } from "../programs/offer-cpp";
import NoticeLine from "./NoticeLine.vue";
import { useNotices } from "./notices";
import { recoverFromFailures } from "./recovery";

const notices = useNotices();
recoverFromFailures();
offerToKeepGoing();
offerCpp();
</script>

<template>
  <aside v-if="notices.shown.size > 0" :aria-label="$t('sharing.notices')">
    <NoticeLine v-for="[topic, notice] in notices.shown" :key="topic" :notice="notice">
      <button class="quiet push-right" @click="notices.dismiss(topic)">
        {{ $t("sharing.dismiss") }}
      </button>
    </NoticeLine>
  </aside>
</template>
