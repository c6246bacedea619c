<script setup lang="ts">
import { EXTENSION, MAX_BYTES, MAX_MEGABYTES, writeFile } from "@mazestep/project";
import { refAutoReset } from "@vueuse/core";
import { computed, ref, useTemplateRef } from "vue";
import { hasWords, t } from "../../ui/translate";
import { download } from "../../ui/controls/download";
import ModalDialog from "../../ui/controls/ModalDialog.vue";
import { useMaterial } from "../../state/project/material";
import { usePreferences } from "../../state/view/preferences";
import { picturesOnShow, titleKeyOf } from "./take-aways/on-show";
import PictureList from "./take-aways/PictureList.vue";
import { areDraftsTiedToPath } from "../../state/drafts/offline-path";
import { useSolution } from "../../state/answers/solution";
import { safeFileName } from "../../state/sharing/file-name";
import { openProjectFile } from "../../state/opening/receive";
import { linkTo } from "../../state/sharing/share-link";
import { sharedNow, snapshotNow } from "../../state/sharing/snapshot";
import { useFilePicker } from "../../ui/controls/file-picker";

/** Past this, some mail and chat programs cut a link off. */
const LONG_LINK = 8000;
/** The length of the longest address that Firefox opens. */
const MAX_LINK = 2 ** 20;
const COPIED_MS = 1500;

const emit = defineEmits<{ close: [] }>();
const [preferences, material, solution] = [usePreferences(), useMaterial(), useSolution()];

const fileName = safeFileName(preferences.inLanguage(material.title));

const shared = computed(sharedNow);
const file = computed(() => shared.value && new Blob([writeFile(shared.value)]));
const isTooLarge = computed(() => (file.value?.size ?? 0) > MAX_BYTES);
const link = computed(() => (shared.value && !isTooLarge.value ? linkTo(shared.value) : ""));
const isUsable = computed(() => link.value !== "" && link.value.length <= MAX_LINK);

function saveTeachersCopy(): void {
  download(t("sharing.teachersName", { name: fileName }) + EXTENSION, writeFile(snapshotNow()));
}

const isLocal = /^(?:|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
const offlineFile = document.querySelector<HTMLLinkElement>("link#offline-file")?.href;

const [asFrame, isAlone] = [ref(false), ref(false)];
const kinds = [...new Set(picturesOnShow().map(({ kind }) => kind))];
const kind = ref(kinds.at(0) ?? "1");
const text = computed(() => {
  if (!isUsable.value) return "";
  const mode = isAlone.value ? `picture=${kind.value}&` : asFrame.value ? "embed=1&" : "";
  const src = link.value.replace("#", `#${mode}`);
  if (!asFrame.value) return src;
  const frame = document.createElement("iframe");
  Object.assign(frame, {
    src,
    title: "mazestep",
    width: "100%",
    height: isAlone.value ? "420" : "640",
  });
  return frame.outerHTML;
});

const [field, copyButton] = [useTemplateRef("field"), useTemplateRef("copyButton")];
const isCopied = refAutoReset(false, COPIED_MS);
const isRefused = ref(false);

/** A school's own server is often plain HTTP, which has no `navigator.clipboard`. */
function copy(): void {
  field.value?.focus();
  field.value?.select();
  isCopied.value = document.execCommand("copy");
  isRefused.value = !isCopied.value;
  if (isCopied.value) copyButton.value?.focus();
}

const pick = useFilePicker((files) => {
  void openProjectFile(files[0]);
  emit("close");
});

const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();
</script>

<template>
  <ModalDialog :title="t('sharing.share')" :width="530" @close="emit('close')">
    <section>
      <h3>{{ t(material.isTeachersCopy ? "sharing.studentsLink" : "sharing.link") }}</h3>
      <p>{{ t(material.isTeachersCopy ? "sharing.studentsHolds" : "sharing.linkHolds") }}</p>
      <p v-if="solution.obstacle" class="caution" role="status">
        {{ t(`assignment.${solution.obstacle.kind}`) }}
      </p>
      <div class="row">
        <input
          ref="field"
          class="field"
          readonly
          :value="text"
          :aria-label="t('sharing.link')"
          @focus="selectAll"
        />
        <button ref="copyButton" class="button primary" :disabled="!isUsable" @click="copy">
          {{ t(isCopied ? "sharing.copied" : "sharing.copy") }}
        </button>
      </div>
      <p v-if="isRefused" class="caution" role="alert">{{ t("sharing.notCopied") }}</p>
      <label><input v-model="asFrame" type="checkbox" /> {{ t("sharing.asFrame") }}</label>
      <div v-if="!material.isTeachersCopy" class="row">
        <label><input v-model="isAlone" type="checkbox" /> {{ t("sharing.alone") }}</label>
        <select
          v-if="isAlone && kinds.length > 1"
          v-model="kind"
          class="field"
          :aria-label="t('sharing.whichPicture')"
        >
          <option v-for="each in kinds" :key="each" :value="each">
            {{ t(titleKeyOf(each, hasWords)) }}
          </option>
        </select>
      </div>
      <p v-if="isTooLarge" class="caution">
        {{ t("sharing.tooLargeToShare", { megabytes: MAX_MEGABYTES }) }}
      </p>
      <p v-else-if="link.length > LONG_LINK" class="caution">
        {{ t(isUsable ? "sharing.longLink" : "sharing.tooLongLink") }}
      </p>
      <p v-else-if="isLocal && isUsable" class="caution">{{ t("sharing.localLink") }}</p>
    </section>
    <section>
      <h3>{{ t("sharing.file") }}</h3>
      <div class="row">
        <button
          class="button"
          :disabled="!file || isTooLarge"
          @click="file && download(fileName + EXTENSION, file)"
        >
          {{ t(material.isTeachersCopy ? "sharing.saveStudents" : "sharing.saveFile") }}
        </button>
        <button class="button" @click="pick({ multiple: false })">
          {{ t("sharing.openFile") }}
        </button>
      </div>
    </section>
    <section v-if="material.isTeachersCopy">
      <h3>{{ t("sharing.teachers") }}</h3>
      <p>{{ t("sharing.teachersHolds") }}</p>
      <div class="row">
        <button class="button" @click="saveTeachersCopy">{{ t("sharing.saveTeachers") }}</button>
      </div>
    </section>
    <section>
      <h3>{{ t("sharing.pictures") }}</h3>
      <p>{{ t("sharing.picturesOnShow") }}</p>
      <PictureList :file-name="fileName" />
    </section>
    <section v-if="offlineFile">
      <h3>{{ t("sharing.offline") }}</h3>
      <p>{{ t("sharing.offlineHolds") }}</p>
      <p v-if="areDraftsTiedToPath()" class="caution">{{ t("sharing.tiedToPath") }}</p>
      <div class="row">
        <a class="button" :href="offlineFile" download="mazestep.html">
          {{ t("sharing.download") }}
        </a>
      </div>
    </section>
  </ModalDialog>
</template>

<style scoped>
section {
  display: grid;
  gap: 5px;
}

p {
  color: var(--dim);
  font-size: var(--text-small);
}

.caution {
  color: var(--caution);
}

.row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
}

.field {
  flex: 1;
  width: 8em;
}

.primary {
  min-width: 6em;
}

a {
  color: inherit;
  text-decoration: none;
}
</style>
