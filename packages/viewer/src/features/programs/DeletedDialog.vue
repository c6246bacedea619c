<script setup lang="ts">
import { computed, ref } from "vue";
import { t } from "../../ui/translate";
import ModalDialog from "../../ui/controls/ModalDialog.vue";
import { useWork } from "../../state/project/work-store";
import { usePreferences } from "../../state/view/preferences";
import { copiesIn, programsIn } from "../../state/programs/names";
import { usePrograms } from "../../state/programs/store";

const [work, programs, preferences] = [useWork(), usePrograms(), usePreferences()];

const deleted = computed(() =>
  [...programsIn(work.all), ...copiesIn(work.all, preferences.language)].filter(
    ({ key }) => work.all.deleted[key],
  ),
);
/** Erasing is the one thing that cannot be undone, so it takes a tick and then a click. */
const isSure = ref(false);

function restore(key: string): void {
  programs.dialog = null;
  programs.open(key);
}

function eraseAll(): void {
  programs.dialog = null;
  for (const { key } of deleted.value) programs.erase(key);
}
</script>

<template>
  <ModalDialog :title="t('programs.deletedTitle')" :width="460" @close="programs.dialog = null">
    <ul>
      <li v-for="{ key, name } in deleted" :key="key">
        <span>{{ name }}</span>
        <button
          class="button"
          :aria-label="t('programs.restoreNamed', { name })"
          @click="restore(key)"
        >
          {{ t("programs.restore") }}
        </button>
      </li>
    </ul>
    <label><input v-model="isSure" type="checkbox" /> {{ t("programs.isSure") }}</label>
    <template #aside>
      <button class="button" :disabled="!isSure" @click="eraseAll">
        {{ t("programs.eraseAll") }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
ul {
  display: grid;
  gap: 4px;
  max-height: 50dvh;
  overflow-y: auto;
}

li {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--gap);
  overflow-wrap: anywhere;
}

label {
  color: var(--dim);
}
</style>
