import { intervalOf } from "@mazestep/recorder";
import type { Frame, FunctionCode, Instant, Reader, Track, Work } from "@mazestep/recorder";
import { recursionOf } from "../recursion/functions";
import type { Run } from "../run/run";
import { argumentsOf, briefResultOf, signatureOf, type Argument } from "./arguments";
import { callText, stackStepOf } from "./calls";
import { choiceAt, type Choice } from "./choices";

/** What a call holds and has done, at one instant of its life. */
export interface CallState {
  readonly arguments: readonly Argument[];
  /** The start of what it has printed, with its hidden helpers but without the calls below it. */
  readonly printed: string;
}

export interface CallNode {
  /** The step that entered it, which tells it from every other call. */
  readonly entered: number;
  /** The step at which it returns. Null if that is past this page. */
  readonly returned: number | null;
  readonly parent: number | null;
  /** Whether calls between it and its parent are left out. */
  readonly isDistant: boolean;
  readonly text: string;
  readonly name: string;
  readonly passed: readonly Argument[];
  /** What its caller's loop was trying. */
  readonly choice: Choice | null;
  /** The first call of this page that had the same arguments, if that is another. */
  readonly repeats: number | null;
  /** As it returns, or at the end of the page. */
  readonly last: CallState;
  readonly result: string | null;
}

/** The part of the call tree that changes from step to step. */
export interface CallProgress {
  /** Differs from page to page. */
  readonly page: string;
  /** The calls in progress, by the step that entered them. */
  readonly open: ReadonlyMap<number, CallState>;
}

/** A page of a run's calls, future ones too, so that no node moves as the tree grows. */
export interface CallTree<Node extends CallNode = CallNode> {
  readonly nodes: readonly Node[];
  /** How many calls came before the page. */
  readonly skipped: number;
  readonly hasHelpers: boolean;
}

/** A page holds twice this many calls, so the latest calls stay in view when the page turns. */
const HALF_PAGE = 150;

/**
 * A page shows at most this many of the calls that began before it: the outermost, and the
 * innermost ones.
 */
const MAX_ANCESTORS = 40;

/** How much of a call's output is kept, in bytes. */
const MAX_PRINTED = 160;

/** A colour or a move of the cursor. The last may have been cut short. */
// eslint-disable-next-line no-control-regex
const TERMINAL_CODE = /\x1b(?:\[[0-?]*(?:[@-~]|$)|$)/g;

type OutputRange = readonly [start: number, end: number];

interface Draft {
  readonly node: { -readonly [Name in keyof CallNode]: CallNode[Name] };
  readonly frame: Frame;
  /** The parts of the output that are its own. */
  readonly stretches: OutputRange[];
}

function draftOf(
  reader: Reader,
  frame: Frame,
  parent: Draft | undefined,
  isDistant: boolean,
): Draft {
  const caller = reader.callerOf(frame);
  const passed = argumentsOf(reader, frame);
  const node = {
    entered: frame.entered,
    returned: null,
    parent: parent?.frame.entered ?? null,
    isDistant,
    text: callText(reader, frame),
    name: frame.code.name,
    passed,
    choice: caller && choiceAt(reader, caller, reader.callSiteOf(frame)),
    repeats: null,
    last: { arguments: passed, printed: "" },
    result: null,
  };
  return { node, frame, stretches: [] };
}

/** Finds the pages of one run's call tree. */
export class CallPages {
  private static made = 0;
  /** Makes the names of its pages differ from those of any other `CallPages`. */
  private readonly serial = CallPages.made++;
  private readonly shown: ReadonlySet<FunctionCode>;
  private readonly entries: Track;
  private readonly hasHelpers: boolean;
  private latest: { name: string; tree: CallTree; drafts: readonly Draft[] } | null = null;

  constructor(
    private readonly run: Run,
    showsHelpers: boolean,
  ) {
    const { program } = run.recording;
    const own = program.functions.filter(({ isHidden }) => !isHidden);
    const { leading } = recursionOf(program);
    // Where nothing recurses, no function is a mere helper.
    const essential = own.filter(
      (code) => !leading.size || leading.has(code) || code === program.main,
    );
    this.hasHelpers = essential.length < own.length;
    this.shown = new Set(showsHelpers ? own : essential);
    this.entries = run.recording.track({ points: [...this.shown].map(({ entry }) => entry) });
  }

  *pageAt(step: number): Work<CallTree> {
    return (yield* this.turnTo(step)).tree;
  }

  *progressAt(now: Instant): Work<CallProgress> {
    const { recording } = this.run;
    const step = stackStepOf(recording, now);
    const { name, drafts } = yield* this.turnTo(step);
    const open = drafts.filter(
      ({ node }) => node.entered <= step && (node.returned ?? step) >= step,
    );
    return recording.read(now, (reader) => ({
      page: name,
      open: new Map(open.map((draft) => [draft.node.entered, this.stateOf(reader, draft)])),
    }));
  }

  private stateOf(reader: Reader, { frame, stretches }: Draft): CallState {
    const { output, program } = this.run.recording;
    const bytes: number[] = [];
    for (const [start, end] of stretches) {
      const last = Math.min(end, reader.outputLength, start + MAX_PRINTED - bytes.length);
      bytes.push(...output.bytes.subarray(start, last));
    }
    const printed = program.codec.decode(Uint8Array.from(bytes)).replace(TERMINAL_CODE, "");
    return { arguments: argumentsOf(reader, frame), printed };
  }

  private *turnTo(step: number): Work<NonNullable<CallPages["latest"]>> {
    const { recording } = this.run;
    const { count } = yield* this.entries.upTo(step);
    const skipped = Math.max(0, Math.floor((count - 1) / HALF_PAGE) - 1) * HALF_PAGE;
    const from = (yield* this.entries.nth(skipped + 1))?.step ?? 1;
    const to =
      ((yield* this.entries.nth(skipped + 2 * HALF_PAGE + 1))?.step ?? recording.length + 1) - 1;
    const name = `${this.serial} ${from} ${to}`;
    if (this.latest?.name !== name) {
      const drafts = yield* this.draftsBetween(from, to);
      const nodes = drafts.map(({ node }) => node);
      this.latest = { name, drafts, tree: { nodes, skipped, hasHelpers: this.hasHelpers } };
    }
    return this.latest;
  }

  /** The shown calls that are in progress at a step, outermost first, each as it was entered. */
  private *ancestors(step: number): Work<Draft[]> {
    const { recording } = this.run;
    const frames = recording.read(step, (reader) =>
      [...reader.frames()].filter(({ code }) => this.shown.has(code)).reverse(),
    );
    const gap = Math.max(0, frames.length - MAX_ANCESTORS);
    const drafts: Draft[] = [];
    for (const frame of gap > 0 ? [frames[0], ...frames.slice(gap + 1)] : frames) {
      const isDistant = gap > 0 && drafts.length === 1;
      yield void drafts.push(
        recording.read(frame.entered, (reader) => draftOf(reader, frame, drafts.at(-1), isDistant)),
      );
    }
    return drafts;
  }

  private *draftsBetween(from: number, to: number): Work<Draft[]> {
    const { recording } = this.run;
    const open = yield* this.ancestors(from - 1);
    const drafts = [...open];
    const firsts = new Map<string, number>();
    let printed = recording.read(from - 1, (reader) => reader.outputLength);

    /** What was printed since the last call began or ended belongs to the innermost call. */
    function credit({ outputLength }: Reader): void {
      const stretches = open.at(-1)?.stretches;
      if (stretches && outputLength > printed && stretches.length < MAX_PRINTED)
        stretches.push([printed, outputLength]);
      printed = outputLength;
    }
    const measure = (reader: Reader): null => {
      const { top, step } = reader;
      if (!top || step < from || step > to) return null;
      credit(reader);
      const innermost = open.at(-1);
      if (top.entered === step && innermost?.node.entered !== step) {
        const caller = reader.callerOf(top);
        const isDistant =
          caller !== null &&
          this.shown.has(caller.code) &&
          caller.entered !== innermost?.node.entered;
        const draft = draftOf(reader, top, innermost, isDistant);
        const signature = signatureOf(reader, top);
        if (signature !== null) {
          draft.node.repeats = firsts.get(signature) ?? null;
          firsts.set(signature, draft.node.repeats ?? step);
        }
        drafts.push(draft);
        open.push(draft);
      } else if (innermost?.node.entered === top.entered) {
        const [last, result] = [this.stateOf(reader, innermost), briefResultOf(reader, top)];
        Object.assign(innermost.node, { returned: step, last, result });
        open.pop();
      }
      return null;
    };
    const probe = { ...this.entries.probe, returns: [...this.shown], measure };
    for (let interval = intervalOf(from); interval <= intervalOf(to); interval++) {
      // Skip an interval in which the depth never changes. A call that returns in an interval's
      // last step lowers the depth only in the next interval.
      const [{ least, greatest }, next] = recording.depths.slice(interval, interval + 2);
      if (Math.min(least, next?.least ?? 0) < greatest)
        yield void (yield* recording.replaying(interval, probe));
    }
    recording.read(to, (reader) => {
      credit(reader);
      for (const draft of open) draft.node.last = this.stateOf(reader, draft);
    });
    return drafts;
  }
}
