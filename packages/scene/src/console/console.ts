import type { Bench } from "../bench";
import type { Rows } from "../picture/calls";

export interface OutputLine {
  readonly text: string;
  /** The step that began it. */
  readonly step: number;
}

/** A pane shows only the start of a longer line. */
const MAX_LINE_BYTES = 8192;

/** What the runs have printed so far. */
export class Console {
  constructor(private readonly bench: Bench) {}

  lines(runIndex: number, { first, count }: Rows): OutputLine[] {
    const now = this.bench.at(runIndex);
    if (!now) return [];
    const { outputLength } = now.run.recording.at(now.step);
    const { bytes, lineStarts, lineSteps } = now.run.recording.output;
    const starts = lineStarts.slice(first, first + count).filter((start) => start < outputLength);
    return starts.map((start, i) => {
      const end = Math.min(
        lineStarts[first + i + 1] ?? Infinity,
        outputLength,
        start + MAX_LINE_BYTES,
      );
      return {
        text: new TextDecoder().decode(bytes.subarray(start, end)).replace(/\r?\n$/, ""),
        step: lineSteps[first + i],
      };
    });
  }
}
