<script setup lang="ts">
import { t } from "../ui/translate";
import CasesBadge from "../features/cases/CasesBadge.vue";
import ProjectMenu from "../features/programs/ProjectMenu.vue";
import VariantChoice from "../features/compare/VariantChoice.vue";
import ShareMenu from "../features/sharing/ShareMenu.vue";
import { useCases } from "../state/answers/cases";
import { useAppearance } from "../state/view/appearance";
import LearnMenu from "../features/teaching/LearnMenu.vue";
import PresentButton from "../features/teaching/PresentButton.vue";
import { usePreferences } from "../state/view/preferences";
import { PICTURES } from "../pictures/list";
import { useMaterial } from "../state/project/material";
import { useTeaching } from "../state/teaching/store";

const [preferences, appearance] = [usePreferences(), useAppearance()];
const cases = useCases();
const [material, teaching] = [useMaterial(), useTeaching()];
</script>

<template>
  <header :class="{ 'two-menus': material.usualMaze && !appearance.isEmbedded }">
    <div class="menus">
      <h1 :class="{ 'visually-hidden': appearance.isSpare || appearance.isEmbedded }">mazestep</h1>
      <template v-if="!appearance.isEmbedded">
        <ProjectMenu />
        <component
          :is="Menu"
          v-for="{ kind, Menu } in PICTURES.filter((each) => each.Menu)"
          :key="kind"
        />
      </template>
    </div>
    <div class="variants">
      <VariantChoice />
      <CasesBadge v-if="cases.all.length > 0" />
    </div>
    <div class="tools">
      <div class="teaching">
        <button
          v-if="material.walkThrough.length > 0 && teaching.activity?.kind !== 'tour'"
          class="plain play"
          @click="teaching.tour('walk')"
        >
          {{ t("teaching.walk") }}
        </button>
        <template v-if="!appearance.isEmbedded"><LearnMenu /><PresentButton /></template>
      </div>
      <template v-if="!appearance.isPresenting">
        <ShareMenu />
        <button
          class="plain"
          :lang="preferences.language === 'en' ? 'zh-CN' : 'en'"
          @click="preferences.switchLanguage"
        >
          {{ t("shell.otherLanguage") }}
        </button>
      </template>
    </div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template: "menus variants tools" / minmax(0, 1fr) auto minmax(max-content, 1fr);
  align-items: center;
  gap: 4px var(--gap);
  padding: var(--bar-inset) var(--inset);
  border-bottom: 1px solid var(--line);
  background: var(--pane);
}

h1 {
  margin-right: var(--gap);
  font-size: 1.25em;
}

.play {
  color: var(--path);
  font-weight: 600;
}

.menus,
.tools,
.teaching {
  display: flex;
  align-items: center;
}

.menus {
  grid-area: menus;
  gap: var(--gap);
}

.variants {
  display: flex;
  grid-area: variants;
  align-items: center;
  gap: var(--gap);
}

.tools {
  grid-area: tools;
  justify-content: end;
}

:is([data-presenting], [data-compact]) header {
  grid-template-columns: minmax(0, 1fr) auto auto;
}

/* The variants go to a second row. Two menus leave room only for Learn, so the other tools go too. */
@media (max-width: 559px) {
  [data-compact] header {
    grid-template: "menus tools" "variants variants" / minmax(0, 1fr) auto;
    column-gap: 0;
  }

  .two-menus {
    display: flex;
    flex-wrap: wrap;
  }

  .two-menus .tools {
    display: contents;
  }

  .menus {
    flex: 1 1 60%;
    min-width: 0;
  }

  .menus,
  .teaching {
    order: -1;
  }

  .variants {
    margin-right: auto;
  }
}
</style>
