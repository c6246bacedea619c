import type { Ending } from "@mazestep/recorder";
import { firstStepWhere } from "../run/first-step";
import { notLoaded } from "../run/not-loaded";
import type { Rows } from "../run/rows";
import type { Run } from "../run/run";
import type { Viewpoint } from "../run/viewpoint";
import type { Printed } from "./line";
import { PlainLines } from "./plain-lines";
import type { RewindingScreen } from "./rewinding-screen";
import { hasWideSymbols } from "./wide-symbols";

export type { Colour, Look, OutputLine, Span } from "./line";

export interface ConsoleView extends Printed {
  /** The run prints more than lines of ASCII, at this step or another. */
  readonly isTerminal: boolean;
  /** How the run ends, wherever we are in it. Null while it is being recorded. */
  readonly ending: Ending | null;
}

/** What a terminal would show of a run at its position: output, errors and the echo of input. */
export class Console {
  private readonly plain = new WeakMap<Run, PlainLines>();
  private readonly screens = new WeakMap<Run, RewindingScreen>();

  constructor(private readonly viewpoint: Viewpoint) {}

  async view(rows: Rows, runIndex?: number): Promise<ConsoleView | null> {
    const here = this.viewpoint.here(runIndex);
    if (!here) return null;
    const { run, now } = here;
    const { output, ending, program } = run.recording;
    const bytes = run.recording.read(now, (reader) => output.terminal(0, reader.terminalLength));
    const plain = this.plain.get(run) ?? new PlainLines();
    this.plain.set(run, plain);
    if (plain.accepts(output.terminal()))
      return { ...plain.show(bytes, rows), isTerminal: false, ending };

    const { RewindingScreen } = await import("./rewinding-screen").catch(notLoaded);
    const lettering = { codec: program.codec, hasWideSymbols: hasWideSymbols(run.project) };
    const screen = this.screens.get(run) ?? new RewindingScreen(lettering);
    this.screens.set(run, screen);
    return { ...(await screen.show(bytes, rows)), isTerminal: true, ending };
  }

  /** The step that printed a line's `offset`. Null if it was cancelled. */
  async stepOf(offset: number, runIndex?: number): Promise<number | null> {
    const here = this.viewpoint.here(runIndex);
    return (
      here &&
      this.viewpoint.inSlices(
        firstStepWhere(here.run, ({ terminalLength }) => terminalLength > offset),
      )
    );
  }
}
