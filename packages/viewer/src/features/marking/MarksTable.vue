<script setup lang="ts">
import type { Sentence } from "@mazestep/messages";
import type { CaseMark, Group, Mark } from "@mazestep/project/marking";
import type { Hunk } from "@mazestep/repair";
import { computed, onMounted, useTemplateRef } from "vue";
import { useMarking } from "../../state/marking/store";
import SentenceText from "../../widgets/SentenceText.vue";
import { useVisit } from "../../state/marking/visit";

const SIGNS: Readonly<Record<CaseMark["verdict"], string>> = {
  right: "✓",
  wrong: "✗",
  fault: "!",
  limit: "∞",
  "compile-error": "–",
  unreadable: "",
};

const [marking, visit] = [useMarking(), useVisit()];
const teller = computed(() => marking.teller);
const names = computed(() => marking.marks[0].cases.map(({ name }) => name));
const isHidden = (at: number): boolean => marking.sitting?.set.cases[at].isHidden === true;
const LEGEND = ["right", "wrong", "fault", "limit", "compile-error"] as const;

/** A wrong output is the same for a whole group. A fault is at a line of each student's own. */
const isShared = ({ kind, marks: [first] }: Group): boolean =>
  kind === "fails" && !first.cases.some(({ fault, breach }) => fault ?? breach?.rule === "leak");

function remarkOn(mark: Mark, group: Group): Sentence {
  const cause = isShared(group) ? [] : teller.value.cause(mark);
  return [...cause, { style: "plain", text: " " }, ...teller.value.note(mark)];
}

const hunksOf = ({ marks: [{ search }] }: Group): readonly Hunk[] =>
  search?.outcome === "found" ? search.hint.hunks : [];

const labelOf = (mark: Mark, { name, verdict }: CaseMark): string =>
  teller.value.word("open", { student: mark.name, name, verdict: teller.value.word(verdict) });

const scroller = useTemplateRef("scroller");
// After the dialog has taken the focus, so that the way back ends at the cell that was opened.
onMounted(() =>
  setTimeout(() => {
    const cell = scroller.value?.querySelector<HTMLElement>("[aria-current]");
    cell?.scrollIntoView({ block: "center" });
    cell?.focus();
  }),
);
</script>

<template>
  <div ref="scroller" class="scroller">
    <table>
      <thead>
        <tr>
          <th scope="col">{{ teller.word("student") }}</th>
          <th scope="col">{{ teller.word("passed") }}</th>
          <th v-for="(name, at) in names" :key="name" scope="col" class="case" :title="name">
            {{ name }}
            <small v-if="isHidden(at)">{{ teller.word("hidden") }}</small>
          </th>
          <th scope="col" class="remark">{{ teller.word("note") }}</th>
        </tr>
      </thead>
      <tbody v-for="(group, index) in marking.groups" :key="group.marks[0].name">
        <tr>
          <th scope="rowgroup" :colspan="names.length + 3" class="group">
            <b>
              {{
                teller.word(`group.${group.kind}`, { number: index + 1, count: group.marks.length })
              }}
            </b>
            <SentenceText v-if="isShared(group)" :sentence="teller.cause(group.marks[0])" />
            <p v-if="group.marks[0].search" :class="group.marks[0].search.outcome">
              {{ teller.word("hintFor", { name: group.marks[0].name }) }}
              <SentenceText :sentence="teller.hint(group.marks[0].search)" />
            </p>
            <p v-for="(hunk, at) in hunksOf(group)" :key="at" class="change">
              <del v-if="hunk.before.length > 0">− {{ hunk.before.join(" ") }}</del>
              <ins v-if="hunk.after.length > 0">+ {{ hunk.after.join(" ") }}</ins>
            </p>
          </th>
        </tr>
        <tr v-for="mark in group.marks" :key="mark.name">
          <th scope="row" class="name" :title="mark.name">
            <bdi>{{ mark.name }}</bdi>
          </th>
          <td class="count">{{ mark.passed }} / {{ names.length }}</td>
          <td v-if="mark.problem" :colspan="names.length + 1" class="cause">
            <SentenceText :sentence="remarkOn(mark, group)" />
          </td>
          <template v-else>
            <td v-for="(cell, at) in mark.cases" :key="cell.name" class="case">
              <button
                :class="cell.verdict"
                :aria-label="labelOf(mark, cell)"
                :title="labelOf(mark, cell)"
                :aria-current="visit.isLast(mark, at) || undefined"
                @click="visit.open(mark, at)"
              >
                {{ SIGNS[cell.verdict] }}
              </button>
            </td>
            <td class="remark"><SentenceText :sentence="remarkOn(mark, group)" /></td>
          </template>
        </tr>
      </tbody>
    </table>
  </div>
  <p class="legend">
    <span v-for="verdict in LEGEND" :key="verdict">
      <b>{{ SIGNS[verdict] }}</b> {{ teller.word(`sign.${verdict}`) }}
    </span>
    <span>{{ teller.word("click") }}</span>
  </p>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

table {
  width: 100%;
  border-spacing: 0;
}

th,
td {
  padding: 2px var(--inset);
  font-weight: 400;
  text-align: start;
}

thead th {
  position: sticky;
  top: 0;
  padding-block: 5px;
  border-bottom: 1px solid var(--line);
  background: var(--pane);
  color: var(--dim);
  font-size: var(--text-small);
  vertical-align: top;
  white-space: nowrap;
}

thead small {
  display: block;
  font-size: 0.85em;
}

.group {
  padding-block: 6px;
  background: var(--page);
}

.group b {
  margin-right: var(--inset);
}

.group p {
  margin-top: 2px;
  color: var(--dim);
}

.group .found {
  color: var(--path);
}

.change > * {
  margin-right: 2em;
  font-family: var(--mono);
  font-size: var(--text-code);
  text-decoration: none;
  overflow-wrap: anywhere;
}

ins {
  color: var(--ink);
}

.name,
th.case {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.name {
  max-width: 16em;
}

.count {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.case {
  max-width: 6em;
  padding-inline: 2px;
  text-align: center;
}

.remark,
.cause {
  font-size: var(--text-small);
}

.remark {
  width: 100%;
  min-width: min(16em, 28vw);
}

button {
  width: 2.1em;
  height: 1.8em;
  border: 1px solid transparent;
  border-radius: 5px;
  background: var(--wrong-soft);
  color: var(--wrong);
  font-weight: 700;
}

button.right {
  background: var(--best-soft);
  color: var(--best);
}

button:hover,
button[aria-current] {
  border-color: currentcolor;
}

.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 calc(2 * var(--gap));
  color: var(--dim);
  font-size: var(--text-small);
}
</style>
