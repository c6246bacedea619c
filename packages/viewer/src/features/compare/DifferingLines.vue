<script setup lang="ts">
import { computed } from "vue";
import { useContrast } from "../../state/playback/contrast";
import { steady } from "../../state/playback/steady";
import { usePlayback } from "../../state/playback/store";
import { usePreferences } from "../../state/view/preferences";
import { useGuide } from "../../state/project/guide";

/** More would not be read, and would slow the page. */
const MAX_LINES = 200;
/** In characters. More would leave a narrow pane no room for the code. */
const MAX_INDENT = 8;

const { sides, firstPlace = null } = defineProps<{
  /** 0 is the base and 1 the variant. With both, each stretch says whose it is. */
  sides: readonly number[];
  /** The function that a heading has already named. */
  firstPlace?: string | null;
}>();

const [contrast, playback] = [useContrast(), usePlayback()];
const [guide, preferences] = [useGuide(), usePreferences()];

const all = computed(() =>
  sides
    .flatMap((side) => contrast.lines[side].map((line, index) => ({ ...line, side, index })))
    .sort((a, b) => a.hunk - b.hunk),
);
const rows = computed(() =>
  all.value.slice(0, MAX_LINES).map((row, i) => {
    const { side, index, hunk, file, line, text, indent } = row;
    const before = i > 0 ? all.value[i - 1] : null;
    const holderOf = (each: typeof row): string =>
      contrast.found?.functions[each.side][each.index] ?? each.file;
    const name = contrast.found?.functions[side][index];
    const isNewPlace = (before ? holderOf(before) : firstPlace) !== holderOf(row);
    return {
      key: `${side} ${index}`,
      side,
      line,
      file,
      indent: { paddingLeft: `${Math.min(indent, MAX_INDENT)}ch` },
      text: guide.translate(text, preferences.language),
      owner:
        before?.side === side && (before.hunk === hunk || !isNewPlace)
          ? ""
          : preferences.inLanguage(contrast.variants[side].name),
      place: contrast.found && isNewPlace ? (name ? `${name}()` : file) : null,
      look: {
        apart: before && before.hunk !== hunk && isNewPlace,
        inside: Boolean(name),
        bug: contrast.variants[side].isBug,
        replaced: sides.length > 1 && side === 0,
      },
    };
  }),
);
const current = steady(() =>
  rows.value.map(({ side, file, line }) => {
    const at = playback.view?.runs.at(side === 1 ? -1 : -2)?.at;
    return at?.file === file && at.line === line;
  }),
);
</script>

<template>
  <div class="lines" role="group" :aria-label="$t('compare.lines')">
    <p
      v-for="({ key, line, file, text, indent, owner, place, look }, i) in rows"
      :key="key"
      :class="[look, { current: current[i] }]"
    >
      <span v-if="sides.length > 1" class="owner">{{ owner }}</span>
      <span class="number" :title="file">{{ line }}</span>
      <code :style="indent">{{ text }}</code>
      <span v-if="place" class="place">{{ $t("compare.within", { place }) }}</span>
    </p>
    <p v-if="all.length > MAX_LINES" class="place">
      {{ $t("compare.moreLines", { count: all.length - MAX_LINES }, all.length - MAX_LINES) }}
    </p>
  </div>
</template>

<style scoped>
.lines {
  container-type: inline-size;
  font-size: var(--text-code);
  line-height: 1.35;
}

p {
  display: flex;
  gap: 0.6em;
  padding-inline: var(--inset);
}

code {
  flex: 1;
  letter-spacing: calc(var(--code-spacing) * 1em);
  overflow-wrap: anywhere;
}

.owner {
  flex: 0 0 5.1em;
}

.number {
  flex: none;
  min-width: 2ch;
  font-family: var(--mono);
  text-align: right;
}

.owner,
.number,
.place,
.replaced {
  color: var(--dim);
}

.place {
  font-size: var(--text-tiny);
  align-self: center;
}

.apart {
  border-top: 1px dashed var(--border);
}

.bug {
  background: var(--wrong-soft);
}

.bug .owner {
  color: var(--wrong);
  font-weight: 600;
}

.current {
  box-shadow: inset 5px 0 var(--current);
}

.current code {
  font-weight: 700;
}

.current:not(.bug) {
  background: var(--current-soft);
}

/* The code needs the whole width, so its owner and its place stand above it. */
@container (max-width: 33em) {
  p {
    display: grid;
    grid-template: "owner owner place" "number code code" / auto 1fr auto;
    gap: 0 0.6em;
  }

  .owner {
    grid-area: owner;
  }

  .place {
    grid-area: place;
  }

  .number {
    grid-area: number;
  }

  code {
    grid-area: code;
  }
}
</style>
