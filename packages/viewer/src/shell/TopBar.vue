<script setup lang="ts">
import { LESSONS, MAZES } from "@mazestep/lessons";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../controls/DropMenu.vue";
import { useProject } from "../project/store";
import { OWN_MAZE } from "../project/work";
import { usePreferences } from "./preferences";
import VariantChoice from "./VariantChoice.vue";

const { t } = useI18n();
const project = useProject();
const preferences = usePreferences();
const { inLanguage } = preferences;

const lessons = computed(() =>
  LESSONS.map(({ id, title, goal }) => ({
    value: id,
    label: inLanguage(title),
    detail: inLanguage(goal),
  })),
);
const mazes = computed(() => [
  ...MAZES.map(({ id, shows }) => ({ value: id, label: id, detail: inLanguage(shows) })),
  ...(project.work.ownMaze
    ? [{ value: OWN_MAZE, label: t("shell.ownMaze"), detail: t("shell.ownMazeDetail") }]
    : []),
]);
const mazeLabel = computed(
  () => mazes.value.find(({ value }) => value === project.mazeName)?.label,
);
</script>

<template>
  <header>
    <div class="menus">
      <h1>mazestep</h1>
      <DropMenu
        :label="inLanguage(project.lesson.title)"
        :hint="t('shell.lesson')"
        :items="lessons"
        :chosen="project.lesson.id"
        @choose="project.chooseLesson"
      />
      <DropMenu
        v-if="mazeLabel"
        :label="t('shell.maze', { name: mazeLabel })"
        :items="mazes"
        :chosen="project.mazeName"
        @choose="project.choose({ maze: $event })"
      />
    </div>
    <p class="goal">{{ inLanguage(project.lesson.goal) }}</p>
    <VariantChoice class="variants" />
    <div class="tools">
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
