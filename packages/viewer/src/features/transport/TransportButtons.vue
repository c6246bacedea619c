<script setup lang="ts">
import { t } from "../../ui/translate";
import { usePlayer } from "../../state/playback/player";

const player = usePlayer();
</script>

<template>
  <div class="buttons" role="group" :aria-label="t('transport.title')">
    <button class="plain" title="Home" @click="player.command({ kind: 'start' })">
      {{ t("transport.start") }}
    </button>
    <button class="button back" title="←" @click="player.command({ kind: 'step', direction: -1 })">
      {{ t("transport.back") }}
    </button>
    <button class="button play" :title="t('transport.space')" @click="player.toggle">
      {{ t(player.isPlaying ? "transport.pause" : "transport.play") }}
    </button>
    <button
      class="button primary step"
      title="→"
      @click="player.command({ kind: 'step', direction: 1 })"
    >
      {{ t("transport.step") }}
    </button>
    <button class="plain" title="End" @click="player.command({ kind: 'end' })">
      {{ t("transport.end") }}
    </button>
  </div>
</template>

<style scoped>
.buttons {
  display: flex;
  align-items: center;
  gap: var(--gap);
}

.play {
  min-width: 4.6em;
}

.back::before,
.step::after {
  content: "";
  display: inline-block;
  width: 0.7em;
  height: 0.75em;
  background: currentcolor;
}

.back::before {
  margin-right: 0.4em;
  clip-path: polygon(0 50%, 100% 0, 100% 100%);
}

.step::after {
  margin-left: 0.4em;
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}

[data-compact] .buttons > button {
  min-width: var(--thumb);
  min-height: var(--thumb);
}

@media (max-width: 559px) {
  .buttons {
    width: 100%;
  }

  .buttons > button {
    flex: auto;
  }
}
</style>
