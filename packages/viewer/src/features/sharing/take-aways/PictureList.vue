<script setup lang="ts">
import { ref, shallowRef } from "vue";
import { hasWords, t } from "../../../ui/translate";
import { lateComponent } from "../../../ui/late-parts";
import { elementOf, picturesOnShow, titleKeyOf } from "./on-show";
import { savePicture } from "./save";

const AnimationForm = lateComponent(() => import("./AnimationForm.vue"));

const FORMATS = ["svg", "png"] as const;

const props = defineProps<{ fileName: string }>();
const hasFailed = ref(false);

const pictures = picturesOnShow().map((picture) => {
  const { kind, index, isAlone } = picture;
  const number = isAlone ? "" : ` ${index + 1}`;
  const title = t(titleKeyOf(kind, hasWords));
  return { ...picture, name: `${props.fileName} ${kind}${number}`, label: title + number };
});
type Listed = (typeof pictures)[number];

/** The picture whose animation is being set up. */
const animated = shallowRef<Listed | null>(null);

async function save(picture: Listed, format: "svg" | "png"): Promise<void> {
  const svg = elementOf(picture);
  hasFailed.value = !svg;
  if (svg) await savePicture(svg, picture.name, format).catch(() => (hasFailed.value = true));
}
</script>

<template>
  <div class="pictures">
    <span v-for="picture in pictures" :key="picture.name" class="picture">
      {{ picture.label }}
      <button
        v-for="format in FORMATS"
        :key="format"
        class="button"
        :aria-label="
          t('take-aways.saveAs', { picture: picture.label, format: format.toUpperCase() })
        "
        @click="save(picture, format)"
      >
        {{ format.toUpperCase() }}
      </button>
      <button
        class="button"
        :aria-label="t('take-aways.animate', { picture: picture.label })"
        :aria-pressed="animated === picture"
        @click="animated = animated === picture ? null : picture"
      >
        GIF…
      </button>
    </span>
    <AnimationForm
      v-if="animated"
      :picture="animated"
      :file-name="animated.name"
      @failed="hasFailed = true"
    />
    <p v-if="hasFailed" class="problem" role="alert">{{ t("take-aways.failed") }}</p>
  </div>
</template>

<style scoped>
.pictures,
.picture {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
}

.pictures {
  column-gap: calc(2 * var(--inset));
}
</style>
