<script setup lang="ts">
import { computed, defineAsyncComponent } from "vue";
import TabbedPane from "../controls/TabbedPane.vue";
import { usePrograms } from "../programs/store";
import { useProject } from "../project/store";
import { useCode } from "./store";

const CodeEditor = defineAsyncComponent(() => import("./CodeEditor.vue"));

const code = useCode();
const [project, programs] = [useProject(), usePrograms()];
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
      <button v-if="project.program" class="quiet" @click="programs.dialog = 'settings'">
        {{ $t("programs.settings") }}
      </button>
      <button v-else-if="project.canUndoReset" class="quiet" @click="project.undoReset">
        {{ $t("code.undoReset") }}
      </button>
      <button
        v-else
        class="quiet"
        :disabled="!project.hasEdits"
        :title="$t('code.resetHint')"
        @click="project.reset"
      >
        {{ $t("code.reset") }}
      </button>
    </template>
    <CodeEditor />
  </TabbedPane>
</template>
