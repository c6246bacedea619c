<script setup lang="ts">
import { computed } from "vue";
import TabbedPane from "../../ui/controls/TabbedPane.vue";
import { useSources } from "../../state/editing/sources";
import UndoButtons from "../../widgets/UndoButtons.vue";
import { usePrograms } from "../../state/programs/store";
import { useFiles } from "../../state/programs/files";
import { LateEditor } from "./late-editor";
import { useCode } from "../../state/editing/code";

const code = useCode();
const [files, programs, sources] = [useFiles(), usePrograms(), useSources()];
const tabs = computed(() => code.files.map(({ name }) => ({ value: name, label: name })));
</script>

<template>
  <TabbedPane
    :model-value="code.file.name"
    :label="$t('code.title')"
    :tabs="tabs"
    @update:model-value="code.wantedFile = $event"
  >
    <template #actions>
      <UndoButtons look="arrows" />
      <button v-if="files.areEditable" class="quiet" @click="programs.dialog = 'settings'">
        {{ $t("programs.settings") }}
      </button>
      <button
        v-else-if="sources.hasEdits"
        class="quiet"
        :title="$t('code.resetHint')"
        @click="sources.reset"
      >
        {{ $t("code.reset") }}
      </button>
    </template>
    <LateEditor />
  </TabbedPane>
</template>
