<script setup lang="ts">
import { ref } from "vue";
import { useI18n } from "vue-i18n";
import { savePicture } from "./save";

const FORMATS = ["svg", "png"] as const;

const props = defineProps<{ fileName: string }>();
const { t, te } = useI18n();
const hasFailed = ref(false);

const onShow = [...document.querySelectorAll<SVGSVGElement>("svg[data-picture]")].filter(
  (picture) => picture.getClientRects().length > 0,
);
const pictures = onShow.map((svg) => {
  const kind = svg.dataset.picture;
  const alike = onShow.filter((each) => each.dataset.picture === kind);
  const number = alike.length > 1 ? ` ${alike.indexOf(svg) + 1}` : "";
  const title = t(te(`take-aways.${kind}`) ? `take-aways.${kind}` : `${kind}.title`);
  return { svg, name: `${kind}${number}`, label: title + number };
});

async function save(
  { svg, name }: (typeof pictures)[number],
  format: "svg" | "png",
): Promise<void> {
  hasFailed.value = false;
  await savePicture(svg, `${props.fileName} ${name}`, format).catch(() => (hasFailed.value = true));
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
    </span>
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
