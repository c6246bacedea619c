<script setup lang="ts">
import NoticeLine from "../../widgets/NoticeLine.vue";
import { useNotices } from "../../state/view/notices";

const notices = useNotices();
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
