<script setup lang="ts">
import { offerToKeepGoing } from "../notices/keep-going";
import { offerCpp } from "../notices/offer-cpp";
import { offerUndo } from "../notices/offer-undo";
import NoticeLine from "../notices/NoticeLine.vue";
import { useNotices } from "../notices/store";
import { recoverFromFailures } from "../notices/recovery";
import { tellOfPath } from "./offline-path";

const notices = useNotices();
recoverFromFailures();
offerToKeepGoing();
offerCpp();
offerUndo();
tellOfPath();
</script>

<template>
  <aside v-if="notices.shown.size > 0" :aria-label="$t('notices.title')">
    <NoticeLine v-for="[topic, notice] in notices.shown" :key="topic" :notice="notice">
      <button class="quiet push-right" @click="notices.dismiss(topic)">
        {{ $t("notices.dismiss") }}
      </button>
    </NoticeLine>
  </aside>
</template>
