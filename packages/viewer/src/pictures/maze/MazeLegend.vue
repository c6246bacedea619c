<script setup lang="ts">
import type { MazeScene, Rule } from "@mazestep/scene";
import { showsMarks, valueText } from "@mazestep/scene/maze";
import { computed } from "vue";
import { useI18n } from "vue-i18n";

const NOTES: Record<Rule, string> = {
  "rising-marks": "marks",
  wavefront: "marks",
  worklist: "visits",
  "visit-once": "visits",
  "explicit-stack": "arrows",
  carve: "carving",
};

const { scene } = defineProps<{ scene: MazeScene }>();
const { t } = useI18n();

const keys = computed(() => {
  const { rule, frontier, answer } = scene;
  const frontierName = frontier.list?.variable ?? t("routes.frontier");
  if (rule === "carve")
    return [
      ["candidate", frontierName],
      ["chosen", t("maze.picked")],
    ];
  return [
    [rule === "rising-marks" || rule === "visit-once" ? "path" : "frontier", frontierName],
    ...(rule === "explicit-stack" ? [] : [["answer", answer.list?.variable ?? t("routes.answer")]]),
    ["current", t("maze.current")],
    ["tested", t("maze.tested")],
  ];
});

/** A given binding says what each value means. A proposed one knows only the wall's value. */
const note = computed(() => {
  const { rule, terrain } = scene;
  if (!terrain || !showsMarks(scene)) return t(`maze.${NOTES[rule]}`);
  const wall = valueText(scene.wall, terrain.isText);
  const visited = terrain.visited?.name;
  return visited ? t("maze.wallAndMarks", { wall, visited }) : t("maze.wall", { wall });
});
</script>

<template>
  <div class="legend">
    <p class="keys">
      <span v-for="[look, name] in keys" :key="look"><i :class="look" />{{ name }}</span>
    </p>
    <p>
      {{ note }} <span class="whole">{{ t("maze.coordinates") }}</span>
    </p>
  </div>
</template>

<style scoped>
.legend {
  padding: 0 var(--gap) 6px;
  color: var(--dim);
  font-size: var(--text-small);
  text-align: center;
}

.whole {
  white-space: nowrap;
}

.keys {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 var(--inset);
}

i {
  display: inline-block;
  width: 0.9em;
  height: 0.9em;
  margin-right: 0.35em;
  border-radius: 2px;
  vertical-align: -0.1em;
}

.path,
.answer {
  width: 1.3em;
  height: 0;
  border-top: 3px solid var(--path);
  border-radius: 0;
  vertical-align: middle;
}
.answer {
  border-top: 3px dashed var(--best);
}
.frontier {
  border: 1px solid var(--path);
  background: var(--path-soft);
}
.candidate {
  background: var(--tested);
}
.current {
  border: 1px solid var(--ink);
  background: var(--current);
}
.chosen {
  border: 3px solid var(--current);
}
.tested {
  border: 2px solid var(--tested);
}
</style>
