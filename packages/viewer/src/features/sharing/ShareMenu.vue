<script setup lang="ts">
import { ref } from "vue";
import { usePlayer } from "../../state/playback/player";
import { useAppearance } from "../../state/view/appearance";
import { linkNow } from "../../state/sharing/share-link";
import ShareDialog from "./ShareDialog.vue";

const [appearance, player] = [useAppearance(), usePlayer()];
const isOpen = ref(false);

function share(): void {
  player.pause();
  isOpen.value = true;
}

function openInTab(): void {
  window.open(linkNow(), "_blank", "noopener");
}
</script>

<template>
  <button v-if="appearance.isEmbedded" class="plain" @click="openInTab">
    {{ $t("sharing.openInTab") }}
  </button>
  <button v-else class="plain" aria-haspopup="dialog" @click="share">
    {{ $t("sharing.share") }}
  </button>
  <ShareDialog v-if="isOpen" @close="isOpen = false" />
</template>
