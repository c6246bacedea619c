import { computed, type ComputedRef } from "vue";
import type { Scrolling } from "../../pictures/viewport/scrolling";
import { token } from "../../ui/style/tokens";
import type { TreeNode } from "./cards";
import { fittest, outline, TYPE, type TreeLayout } from "./layout";
import { episodeAt, onlyEpisode } from "./pruning";

/** In pixels. To fit its pane, the tree's type may shrink to the first, or grow by the second. */
const SMALLEST_TYPE = 10.5;
const MOST_GROWTH = 1.25;

interface Wanted {
  nodes(): readonly TreeNode[];
  now(): number;
  wantsOutline(): boolean;
}

interface Fitting {
  readonly layout: ComputedRef<TreeLayout>;
  readonly scale: ComputedRef<number>;
  /** Even the narrowest tree is wider than the room. */
  readonly overflows: ComputedRef<boolean>;
}

/** Chooses the layout and the scale that suit the room. */
export function useFitting(room: Scrolling, { nodes, now, wantsOutline }: Wanted): Fitting {
  const usual = computed(() => room.fontSize / TYPE);
  const least = computed(
    () =>
      Math.min(room.fontSize, Math.max(SMALLEST_TYPE, parseFloat(token("--text-least")))) / TYPE,
  );

  const fits = ({ width }: TreeLayout): boolean =>
    room.width === 0 || width * least.value <= room.width;
  const whole = computed(() => fittest(nodes(), room.width / least.value));
  const episode = computed(() => episodeAt(nodes(), now()));
  /** Where the whole tree is too wide, what `main` is calling now may still fit. */
  const asTree = computed(() => {
    if (fits(whole.value)) return whole.value;
    const part = fittest(onlyEpisode(nodes(), episode.value), room.width / least.value);
    return fits(part) ? part : whole.value;
  });
  const overflows = computed(() => !fits(asTree.value));
  const asOutline = computed(() => outline(nodes(), room.width / usual.value));
  const layout = computed(() =>
    overflows.value && wantsOutline() ? asOutline.value : asTree.value,
  );
  const scale = computed(() => {
    const { width, height } = layout.value;
    if (overflows.value) return usual.value;
    const down = (room.height - 1) / height;
    // A tree that must scroll down anyway gains nothing from smaller type.
    const wanted = down < least.value ? usual.value : Math.min(down, MOST_GROWTH * usual.value);
    return Math.min(wanted, room.width / width) || usual.value;
  });

  return { layout, scale, overflows };
}
