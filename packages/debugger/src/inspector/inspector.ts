import {
  finish,
  isStop,
  summarise,
  touchesLine,
  typeName,
  type Instant,
  type Work,
} from "@mazestep/recorder";
import { CallPages, type CallProgress, type CallTree } from "../calls/call-tree";
import { stackStepOf } from "../calls/calls";
import { historyOf, type History } from "../history/history";
import type { Diagram, DiagramRequest } from "../memory/diagram";
import { diagramAt } from "../memory/draw";
import type { Breakpoint, Subject } from "../run/marks";
import type { Run } from "../run/run";
import type { Viewpoint } from "../run/viewpoint";
import { lineWithCode, type Line } from "../stepping/line-points";
import { stepOver } from "../stepping/line-steps";
import { standingOf, type Standing } from "../stepping/stops";
import { evaluate } from "../values/evaluate";
import { notesAt, type Notes } from "../values/inline";
import { conditionOf } from "../values/parts";
import { activations } from "../values/scopes";
import { valuesAt, type Value, type ValueRows, type ValuesRequest } from "../values/values";

/**
 * How long we look for the start of the line before. A line can take millions of steps, and the
 * panes must not wait for that.
 */
const LOOK_BACK_SLICES = 24;

/** Answers the debugger's questions about the run at the viewpoint. Null while there is none. */
export class Inspector {
  private readonly pages = new WeakMap<Run, Map<boolean, CallPages>>();

  constructor(private readonly viewpoint: Viewpoint) {}

  values(request: ValuesRequest): ValueRows | null {
    return this.ask((run, now) => valuesAt(run, now, this.stopBefore(run, now), request));
  }

  diagram(request: DiagramRequest): Diagram | null {
    return this.ask((run, now) => diagramAt(run, now, this.stopBefore(run, now), request));
  }

  notes(depth: number): Notes | null {
    return this.ask((run, now) => notesAt(run, now, depth));
  }

  /** An expression written on a line, in the innermost call from `depth` outwards that the line is in. */
  hover(
    text: string,
    line: Line,
    depth: number,
  ): Pick<Value, "text" | "type" | "condition"> | null {
    return this.ask(({ recording }, now) => {
      const { point } = recording.moment(now);
      return recording.read(now, (reader) => {
        for (const call of activations(reader, point)) {
          const isWithin = touchesLine(call.frame.code.extent, line);
          // A line outside every call in progress can name only globals, so `main` is used for it.
          if (call.frame.depth > depth || (!isWithin && call.frame.depth > 1)) continue;
          const isLocal = call.point.scope
            .variables()
            .some(({ name }) => name !== null && text.split(/\W+/).includes(name));
          const result = isWithin || !isLocal ? evaluate(reader, call, text) : null;
          if (result?.kind === "value")
            return { text: result.text, type: typeName(result.type), condition: null };
          if (result?.kind !== "place") return null;
          const { datum } = result;
          return {
            text: summarise(reader, datum),
            type: typeName(datum.type),
            condition: conditionOf(reader, datum),
          };
        }
        return null;
      });
    });
  }

  history(subject: Subject, anchor: number | null): Promise<History | "missing" | null> {
    return this.askInSlices((run) => historyOf(run, subject, anchor));
  }

  callTree(showsHelpers: boolean, runIndex?: number): Promise<CallTree | null> {
    return this.askInSlices(
      (run, now) => this.pagesOf(run, showsHelpers).pageAt(stackStepOf(run.recording, now)),
      runIndex,
    );
  }

  callProgress(showsHelpers: boolean, runIndex?: number): Promise<CallProgress | null> {
    return this.askInSlices(
      (run, now) => this.pagesOf(run, showsHelpers).progressAt(now),
      runIndex,
    );
  }

  lineWithCode(line: Line): number | null {
    return this.ask((run) => lineWithCode(run.recording.program, line));
  }

  standings(breakpoints: readonly Breakpoint[]): Standing[] {
    return this.ask((run) => breakpoints.map((each) => standingOf(run, each))) ?? [];
  }

  private pagesOf(run: Run, showsHelpers: boolean): CallPages {
    const known = this.pages.get(run) ?? new Map<boolean, CallPages>();
    const pages = known.get(showsHelpers) ?? new CallPages(run, showsHelpers);
    this.pages.set(run, known.set(showsHelpers, pages));
    return pages;
  }

  private ask<Answer>(question: (run: Run, now: Instant) => Answer): Answer | null {
    const here = this.viewpoint.here();
    return here && question(here.run, here.now);
  }

  private async askInSlices<Answer>(
    question: (run: Run, now: Instant) => Work<Answer>,
    runIndex?: number,
  ): Promise<Answer | null> {
    const here = this.viewpoint.here(runIndex);
    return here && this.viewpoint.inSlices(question(here.run, here.now));
  }

  /**
   * The instant that "just changed" is measured from. At a stop it is the line before. Otherwise it
   * is where Back would go.
   */
  private stopBefore(run: Run, now: Instant): Instant {
    if (!isStop(now)) return finish(run.neighbour(now, this.viewpoint.unit, -1)) ?? now - 1;
    const search = stepOver(run.recording, now, -1);
    for (let slices = 0; slices < LOOK_BACK_SLICES; slices++) {
      const { done, value } = search.next();
      if (done && value) return value;
    }
    return now.step;
  }
}
