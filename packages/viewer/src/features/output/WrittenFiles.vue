<script setup lang="ts">
import type { FileView, Rows } from "@mazestep/debugger";
import { computed, shallowRef, useTemplateRef, watch } from "vue";
import VirtualRows from "../../ui/controls/VirtualRows.vue";
import { useQuery } from "../../state/playback/query";
import GrowingRoom from "./GrowingRoom.vue";

defineProps<{ names: readonly string[]; hasChoice: boolean }>();
const name = defineModel<string>({ required: true });

const list = useTemplateRef("list");
const rows = shallowRef<Rows>({ first: 0, count: 0 });
const shown = useQuery<FileView | null>(({ files }) => files.view(name.value, rows.value), null);
const total = computed(() => shown.value?.total ?? 0);
const isBinary = computed(() => shown.value?.isText === false);
const isGrown = shallowRef(false);

// As the output does, it follows what is being written.
watch([total, () => list.value?.height], () => list.value?.reveal(total.value - 1), {
  flush: "post",
});
</script>

<template>
  <GrowingRoom v-model="isGrown" :is-worth-growing="total > 1 && total >= rows.count - 1">
    <VirtualRows ref="list" class="file" :label="name" :total="total" @show="rows = $event">
      <div v-for="(line, index) in shown?.lines" :key="index" class="line">{{ line }}</div>
    </VirtualRows>
    <div v-if="hasChoice || isBinary" class="bar">
      <select v-if="hasChoice" v-model="name" class="field" :aria-label="$t('output.file')">
        <option v-for="each in names" :key="each" :value="each">{{ each }}</option>
      </select>
      <span v-if="isBinary" class="quiet">{{ $t("output.inHex") }}</span>
    </div>
  </GrowingRoom>
</template>

<style scoped>
.scroller.file {
  flex-basis: auto;
  border-top: 4px solid transparent;
}

.line {
  height: var(--row);
  padding-inline: var(--inset);
  white-space: pre;
  user-select: text;
}

.bar {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--gap);
  padding: 2px var(--inset);
  border-top: 1px solid var(--line);
  font-size: var(--text-small);
}

.field {
  min-width: 0;
  padding-block: 0;
  text-overflow: ellipsis;
}
</style>
