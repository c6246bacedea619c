import type { Command } from "@mazestep/debugger";
import type { RunTimeline } from "@mazestep/workbench";
import { OPENING } from "@mazestep/debugger/plain";
import { computed, type ComputedRef } from "vue";
import { useBookmarks } from "../../state/debugging/bookmarks";
import { toParting, useContrast } from "../../state/playback/contrast";
import { usePlayback } from "../../state/playback/store";
import { useTeaching } from "../../state/teaching/store";
import type { Sign } from "../../pictures/contract";
import { PICTURES } from "../../pictures/list";

export interface Marker {
  readonly kind: RunTimeline["landmarks"][number]["kind"] | "difference" | "bookmark";
  /** On the timeline's axis. */
  readonly at: number;
  readonly name?: string;
  readonly command: Command;
}

export const SIGNS: Readonly<Record<string, Sign>> = Object.assign(
  {
    finding: {
      glyph: "⚠\ufe0e",
      name: "transport.findingMarker",
      caption: "transport.findingCaption",
    },
    output: { glyph: "•", name: "transport.outputMarker", caption: "transport.outputCaption" },
    difference: {
      glyph: "◆",
      name: "transport.differenceMarker",
      caption: "transport.differenceCaption",
    },
    bookmark: {
      glyph: "⚑",
      name: "transport.bookmarkMarker",
      caption: "transport.bookmarkCaption",
    },
  },
  ...PICTURES.map(({ landmarks }) => landmarks),
);

/** What stands above the timeline, one of each kind at each place. */
export function useMarkers(): ComputedRef<Marker[]> {
  const [playback, bookmarks, teaching] = [usePlayback(), useBookmarks(), useTeaching()];
  const contrast = useContrast();
  return computed(() => {
    const { timelines, difference } = playback;
    const all = timelines.flatMap(({ landmarks }, run) =>
      landmarks
        .filter(
          ({ step }) => !teaching.isPredicting || step <= (playback.view?.runs[run].step ?? 0),
        )
        .map(({ kind, at, step }): Marker => ({ kind, at, command: { kind: "seek", run, step } })),
    );
    if (difference && !teaching.isPredicting) {
      const position = { ...OPENING, move: difference };
      all.push({ kind: "difference", at: difference, command: { kind: "return", position } });
    }
    const { partings = [], places = [] } = contrast.found ?? {};
    if (!difference && timelines.length === 2 && !teaching.isPredicting)
      for (const [index, parting] of partings.entries())
        all.push({ kind: "difference", at: places[index], command: toParting(parting) });
    for (const { position, name, at } of bookmarks.value)
      all.push({ kind: "bookmark", at, name, command: { kind: "return", position } });
    return all.filter(
      (marker) => all.find(({ kind, at }) => kind === marker.kind && at === marker.at) === marker,
    );
  });
}
