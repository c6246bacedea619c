<script setup lang="ts">
import { defineAsyncComponent, ref } from "vue";
import { usePlayer } from "../playback/player";
import { useAppearance } from "../style/appearance";

const ShareDialog = defineAsyncComponent(() => import("./ShareDialog.vue"));

const [appearance, player] = [useAppearance(), usePlayer()];
const isOpen = ref(false);

function share(): void {
  player.pause();
  isOpen.value = true;
}

async function openInTab(): Promise<void> {
  const { linkNow } = await import("./share-link");
  window.open(linkNow(), "_blank", "noopener");
}
</script>

<template>
  <button v-if="appearance.isEmbedded" class="button" @click="openInTab">
    {{ $t("sharing.openInTab") }}
  </button>
  <button v-else class="button" aria-haspopup="dialog" @click="share">
    {{ $t("sharing.share") }}
  </button>
  <ShareDialog v-if="isOpen" @close="isOpen = false" />
</template>
