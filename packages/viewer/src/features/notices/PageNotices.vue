<script setup lang="ts">
import { offerToKeepGoing } from "../../state/offers/keep-going";
import { offerCpp } from "../../state/offers/run-as-cpp";
import { offerUndo } from "../../state/offers/undo";
import NoticeLine from "../../widgets/NoticeLine.vue";
import { useNotices } from "../../state/view/notices";
import { recoverFromFailures } from "../../state/offers/run-again";
import { tellOfPath } from "../../state/drafts/offline-path";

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
