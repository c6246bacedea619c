<script setup lang="ts">
import { useI18n } from "vue-i18n";
import ProjectMenu from "../features/programs/ProjectMenu.vue";
import { useMaterial } from "../state/project/material";
import VariantChoice from "../features/project/VariantChoice.vue";
import ShareMenu from "../features/sharing/ShareMenu.vue";
import { useStage } from "../state/sharing/stage";
import { useAppearance } from "../state/view/appearance";
import TeachingTools from "../features/teaching/TeachingTools.vue";
import TourOffer from "../features/teaching/TourOffer.vue";
import { usePreferences } from "../state/view/preferences";
import { PICTURES } from "../pictures/list";

const { t } = useI18n();
const stage = useStage();
const [preferences, appearance, material] = [usePreferences(), useAppearance(), useMaterial()];
</script>

<template>
  <header :class="{ compact: appearance.isCompact, embedded: appearance.isEmbedded }">
    <div class="menus">
      <h1 :class="{ 'visually-hidden': appearance.isSpare || appearance.isEmbedded }">mazestep</h1>
      <template v-if="!appearance.isEmbedded">
        <ProjectMenu :is-as-shipped="stage.isAsShipped" />
        <component
          :is="Menu"
          v-for="{ kind, Menu } in PICTURES.filter((each) => each.Menu)"
          :key="kind"
        />
      </template>
    </div>
    <p class="goal">
      {{ material.goal ? preferences.inLanguage(material.goal) : t("project.programGoal") }}
    </p>
    <VariantChoice class="variants" />
    <div class="tools">
      <TeachingTools v-if="!appearance.isEmbedded" />
      <template v-if="!appearance.isPresenting">
        <ShareMenu />
        <button
          class="button"
          :lang="preferences.language === 'en' ? 'zh-CN' : 'en'"
          @click="preferences.switchLanguage"
        >
          {{ t("shell.otherLanguage") }}
        </button>
      </template>
    </div>
    <TourOffer v-if="!appearance.isEmbedded && !appearance.isPresenting" class="offer" />
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template:
    "menus variants tools"
    "goal variants offer" minmax(1.6em, auto) / minmax(0, 1fr) auto minmax(max-content, 0.8fr);
  align-items: center;
  gap: 1px var(--gap);
  padding: 6px var(--inset) 2px;
  border-bottom: 1px solid var(--line);
  background: var(--pane);
}

h1 {
  margin-right: var(--gap);
  font-size: 1.25em;
}

.menus,
.tools {
  display: flex;
  grid-area: menus;
  align-items: center;
  gap: var(--gap);
  min-width: 0;
}

.tools {
  flex: none;
  grid-area: tools;
  justify-content: end;
}

.goal {
  grid-area: goal;
  color: var(--dim);
  font-size: var(--text-small);
}

.variants {
  grid-area: variants;
  align-self: start;
}

.offer {
  grid-area: offer;
}

/* One row: a variant's checkbox stands beside it. */
[data-presenting] header,
.compact,
.embedded {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 4px var(--gap);
  padding-block: 4px;
}

:is([data-presenting] header, .compact, .embedded) .variants {
  display: flex;
  align-self: center;
  gap: var(--gap);
  white-space: nowrap;
}

/* The checkbox comes and goes without moving the buttons. */
[data-presenting]:not([data-compact]) header {
  flex-wrap: nowrap;
}

[data-presenting] .variants {
  margin-right: auto;
}

[data-presenting] .goal,
.compact .goal {
  display: none;
}

.embedded .menus {
  display: contents;
}

.compact .offer {
  margin-left: auto;
}

@media (max-width: 600px) {
  .compact .offer {
    display: none;
  }
}
</style>
