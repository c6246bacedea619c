<script setup lang="ts">
import { ref } from "vue";
import { usePlayer } from "../../state/playback/player";
import { useAppearance } from "../../state/view/appearance";
import { linkTo } from "../../state/sharing/share-link";
import { usePreview } from "../../state/sharing/preview";
import { sharedNow } from "../../state/sharing/snapshot";
import { lateComponent } from "../../ui/late-parts";

const ShareDialog = lateComponent(() => import("./ShareDialog.vue"));

const [appearance, player, preview] = [useAppearance(), usePlayer(), usePreview()];
const isOpen = ref(false);

function share(): void {
  player.pause();
  preview.leave();
  isOpen.value = true;
}

function openInTab(): void {
  const shared = sharedNow();
  if (shared) window.open(linkTo(shared), "_blank", "noopener");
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
