<script setup lang="ts">
import type { MazeScene, Rule, Scene } from "@mazestep/scene";
import { showsMarks, valueText } from "@mazestep/scene/maze";
import { computed, ref } from "vue";
import { t } from "../../ui/translate";
import { steady } from "../../state/playback/steady";
import { useAppearance } from "../../state/view/appearance";
import { hasWrongRoute } from "./board/board";
import { ifMaze } from "./board/if-maze";

const NOTES: Record<Rule, string> = {
  "rising-marks": "marks",
  wavefront: "marks",
  worklist: "visits",
  "visit-once": "visits",
  "explicit-stack": "arrows",
  carve: "carving",
};

interface Facts {
  readonly rule: Rule;
  /** The names of the lists, and of the grid that takes the marks. */
  readonly frontier?: string;
  readonly answer?: string;
  readonly visited?: string;
  readonly wall?: string;
  readonly isWrong: boolean;
  readonly isRefused: boolean;
}

const { scene, beside = null } = defineProps<{ scene: MazeScene; beside?: Scene | null }>();

/** A small screen gives its room to the maze, until the user asks. */
const appearance = useAppearance();
const isAsked = ref(false);

/** All that the legend depends on. Few steps change it. */
function factsOf(shown: MazeScene): Facts {
  const { rule, frontier, answer, terrain } = shown;
  return {
    rule,
    frontier: frontier.list?.variable,
    answer: answer.list?.variable,
    isWrong: hasWrongRoute(shown),
    isRefused: shown.tested?.isAccepted === false,
    wall: terrain && showsMarks(shown) ? valueText(shown.wall, terrain.isText) : undefined,
    visited: terrain?.visited?.name,
  };
}

const facts = steady(() => [ifMaze(beside), scene].flatMap((each) => (each ? factsOf(each) : [])));
const isWide = computed(() => beside !== null);

function keysOf({ rule, frontier, answer, isWrong, isRefused }: Facts): string[][] {
  const answerName = answer ?? t("routes.answer");
  const answerKey = isWrong
    ? ["answer wrong", isWide.value ? t("maze.damaged", { name: answerName }) : answerName]
    : ["answer", answerName];
  const frontierName = frontier ?? t("routes.frontier");
  const isWalk = rule === "rising-marks" || rule === "visit-once";
  if (rule === "carve")
    return [
      ["candidate", frontierName],
      ["chosen", t("maze.picked")],
    ];
  return [
    [isWalk ? "path" : "frontier", frontierName],
    ...(rule === "explicit-stack" ? [] : [answerKey]),
    ["current", t("maze.current")],
    isRefused ? ["tested refused", t("maze.refused")] : ["tested", t("maze.tested")],
    ...(isWalk ? [["leaving", t("maze.left")]] : []),
  ];
}

const keys = computed(() => {
  const all = facts.value.flatMap(keysOf);
  const looks = [...new Set(all.map(([look]) => look))];
  const namesOf = (look: string): string[] => all.flatMap((key) => (key[0] === look ? key[1] : []));
  return looks.map((look) => [look, [...new Set(namesOf(look))].join(" / ")]);
});

/** A given binding says what each value means. A proposed one knows only the wall's value. */
const note = computed(() => {
  const { rule, wall, visited } = facts.value[facts.value.length - 1];
  if (facts.value[0].rule !== rule) return "";
  if (wall === undefined) return t(`maze.${NOTES[rule]}`);
  return visited ? t("maze.wallAndMarks", { wall, visited }) : t("maze.wall", { wall });
});
const footnote = computed(() => t("maze.coordinates", { note: note.value }));
</script>

<template>
  <div v-if="isAsked || !appearance.isCompact" class="legend" :class="{ wide: beside }">
    <p class="keys">
      <span v-for="[look, name] in keys" :key="look" :class="{ testing: look.startsWith('tested') }"
        ><i :class="look" />{{ name }}</span
      >
    </p>
    <p v-if="!appearance.isPresenting">{{ footnote }}</p>
  </div>
  <button
    v-if="appearance.isCompact"
    class="quiet ask"
    :class="{ corner: !beside && !isAsked }"
    :aria-expanded="isAsked"
    @click="isAsked = !isAsked"
  >
    {{ t("maze.legend") }}
  </button>
</template>

<style scoped>
.legend {
  padding: 0 var(--gap) 6px;
  color: var(--dim);
  font-size: var(--text-small);
  text-align: center;
}

.wide {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 calc(2 * var(--inset));
  padding: 0;
}

/* Always two lines, so that one more key does not move the pictures. */
@media (max-width: 1200px) {
  .wide {
    flex-direction: column;
  }
}

.ask {
  padding: 6px var(--inset);
  text-align: left;
  text-decoration: underline;
}

.corner {
  position: absolute;
  bottom: 0;
}

.keys {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 var(--inset);
}

/* In a narrow pane the keys take two lines, and the note goes on from the last of them. */
@media (max-width: 1290px) {
  .legend:not(.wide) > p {
    display: inline;
  }

  .legend:not(.wide) span {
    display: inline-block;
    margin-inline: calc(var(--inset) / 2);
  }

  .legend:not(.wide) > p + p {
    margin-left: 1em;
  }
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
.tested.refused {
  border-style: dashed;
}
/* Its word changes from step to step, and must not move the others. */
.keys > .testing {
  min-width: 5.1em;
  text-align: left;
}
.wrong {
  border-top-color: var(--wrong);
}
.leaving {
  border: 2px dotted var(--path);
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
