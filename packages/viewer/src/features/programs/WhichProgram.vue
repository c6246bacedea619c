<script setup lang="ts">
import type { NamedFile } from "../../state/programs/arrivals";
import { useDesk } from "../../state/marking/desk";
import { filesOf, isProjectName } from "../../state/opening/several";
import { openProgram } from "../../state/opening/open-files";
import ModalDialog from "../../ui/controls/ModalDialog.vue";
import { usePrograms, type Several } from "../../state/programs/store";

const { several } = defineProps<{ several: Several }>();
const [desk, store] = [useDesk(), usePrograms()];

async function open(main?: NamedFile): Promise<void> {
  const { delivery, programs, encoding } = several;
  store.dialog = null;
  await openProgram(main ? await filesOf(main, programs, delivery) : delivery, encoding);
}

function markAll(): void {
  store.dialog = null;
  desk.mark(several.delivery);
}
</script>

<template>
  <ModalDialog :title="$t('programs.which')" :width="480" @close="store.dialog = null">
    <p>{{ $t("programs.several", { count: several.programs.length }) }}</p>
    <ul>
      <li v-for="each in several.programs" :key="each.name">
        <button class="plain" @click="open(each)">{{ each.name }}</button>
      </li>
    </ul>
    <p v-if="desk.teacher === null" class="aside">{{ $t("programs.toMark") }}</p>
    <template #aside>
      <button
        v-if="!several.programs.some(({ name }) => isProjectName(name))"
        class="button"
        @click="open()"
      >
        {{ $t("programs.asOne") }}
      </button>
    </template>
    <template #buttons>
      <button v-if="desk.teacher" class="button primary" @click="markAll">
        {{ $t("programs.markAll") }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
ul {
  max-height: 50dvh;
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

li button {
  width: 100%;
  color: var(--ink);
  text-align: start;
  white-space: normal;
  overflow-wrap: anywhere;
}

.aside {
  color: var(--dim);
}
</style>
