<script setup lang="ts">
import { useI18n } from "vue-i18n";
import ProjectMenus from "../project/ProjectMenus.vue";
import { useProject } from "../project/store";
import VariantChoice from "../project/VariantChoice.vue";
import ShareMenu from "../sharing/ShareMenu.vue";
import { usePreferences } from "./preferences";

const { t } = useI18n();
const project = useProject();
const preferences = usePreferences();
</script>

<template>
  <header>
    <div class="menus">
      <h1>mazestep</h1>
      <ProjectMenus />
    </div>
    <p class="goal">{{ preferences.inLanguage(project.goal) }}</p>
    <VariantChoice class="variants" />
    <div class="tools">
      <ShareMenu />
      <button
        class="button"
        :lang="preferences.language === 'en' ? 'zh-CN' : 'en'"
        @click="preferences.switchLanguage"
      >
        {{ t("shell.otherLanguage") }}
      </button>
    </div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template:
    "menus variants tools"
    "goal variants offer" minmax(1.6em, auto) / minmax(max-content, 1fr) auto minmax(
      max-content,
      1fr
    );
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
}

.tools {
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
</style>
