<script setup lang="ts">
import { createHinter } from "@mazestep/messages/hints";
import { computed, nextTick, useTemplateRef } from "vue";
import { useCases } from "../../state/answers/cases";
import { HintStep, useHint } from "../../state/answers/hint";
import { useResults } from "../../state/answers/results";
import { useWhy } from "../../state/answers/why";
import { startOf, useCode } from "../../state/editing/code";
import { showBesideFix } from "../../state/pairs/hinted";
import { usePreferences } from "../../state/view/preferences";
import SentenceText from "../../widgets/SentenceText.vue";
import HintHunk from "./HintHunk.vue";
import { usePairs } from "../../state/pairs/store";

const [hint, cases, results, why] = [useHint(), useCases(), useResults(), useWhy()];
const [code, preferences] = [useCode(), usePreferences()];
const pairs = usePairs();
const hinter = computed(() => createHinter(preferences.language));

const mistakes = computed(() => [hint.found, hint.found?.second].filter((each) => !!each));

/** Why there is none to ask for, or why the search gave none. */
const absence = computed(() => {
  const outcome = hint.search?.outcome;
  if (outcome) return outcome === "found" ? null : outcome;
  if (!results.all || hint.canAsk || hint.allowed === HintStep.none) return null;
  return results.failing.length > 0 ? "compile-error" : "not-needed";
});

const buttons = useTemplateRef("buttons");
async function showMore(): Promise<void> {
  hint.showMore();
  if (hint.found) code.reveal(startOf(hint.found));
  await nextTick();
  buttons.value?.scrollIntoView({ block: "nearest" });
}
</script>

<template>
  <section class="pane" :aria-label="$t('hints.title')">
    <div class="pane-heading">
      <h2>{{ $t("hints.title") }}</h2>
    </div>
    <div class="body" aria-live="polite">
      <template v-if="hint.progress !== null">
        <p>{{ $t("hints.searching") }}</p>
        <div class="buttons">
          <progress :value="hint.progress" :aria-label="$t('hints.searching')" />
          <button class="button" @click="hint.cancel">{{ $t("hints.cancel") }}</button>
        </div>
      </template>
      <template v-else-if="hint.found && hint.step > HintStep.none">
        <p>{{ $t("hints.found", mistakes.length) }}</p>
        <template v-for="(each, index) in mistakes" :key="index">
          <p>
            <b>{{ $t("hints.what") }}</b> <SentenceText :sentence="hinter.mistake(each.mistake)" />
          </p>
          <p v-if="hint.step >= HintStep.line">
            <b>{{ $t("hints.where") }}</b>{{ " "
            }}<SentenceText :sentence="[preferences.voice.link(startOf(each))]" />
          </p>
        </template>
        <template v-if="hint.step >= HintStep.change">
          <HintHunk v-for="(hunk, index) in hint.found.hunks" :key="index" :hunk="hunk" />
        </template>
        <div ref="buttons" class="buttons">
          <button v-if="hint.step < hint.allowed" class="button" @click="showMore">
            {{ $t(hint.step === HintStep.mistake ? "hints.showLine" : "hints.showChange") }}
          </button>
          <button
            v-else-if="hint.step === HintStep.change"
            class="button primary"
            @click="hint.accept"
          >
            {{ $t("hints.accept") }}
          </button>
          <span v-else class="note">{{ $t("hints.limited") }}</span>
          <button
            v-if="hint.step === HintStep.change && pairs.takesPartner"
            class="button"
            @click="showBesideFix"
          >
            {{ $t("compare.besideFix") }}
          </button>
        </div>
        <p class="note">{{ $t("hints.tried", cases.all.length) }} {{ $t("hints.untouched") }}</p>
      </template>
      <template v-else-if="absence">
        <p><SentenceText :sentence="hinter.outcome(absence)" /></p>
        <div v-if="why.canAskOfCase" class="buttons">
          <button class="button" @click="why.askOfCase()">{{ $t("hints.why") }}</button>
        </div>
      </template>
      <template v-else-if="hint.canAsk">
        <p>{{ $t("hints.offer") }}</p>
        <div class="buttons">
          <button class="button" @click="hint.ask">{{ $t("hints.ask") }}</button>
        </div>
      </template>
      <p v-else class="note">{{ $t(results.all ? "hints.limited" : "cases.checking") }}</p>
    </div>
  </section>
</template>

<style scoped>
.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--gap);
  padding: var(--gap) var(--inset);
  overflow-y: auto;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
}

progress {
  flex: 1;
  accent-color: var(--path);
}

.note {
  color: var(--dim);
  font-size: var(--text-small);
}
</style>
