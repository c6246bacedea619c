import { intervalOf } from "@mazestep/recorder";
import type { Frame, FunctionCode, Reader, Track, Work } from "@mazestep/recorder";
import type { Run } from "../run/run";
import { callText, resultOf } from "./calls";

export interface CallNode {
  /** The step that entered it, which tells it from every other call. */
  readonly entered: number;
  /** The step at which it returns. Null if that is past this page. */
  readonly returned: number | null;
  readonly parent: number | null;
  /** Whether calls between it and its parent are left out. */
  readonly isDistant: boolean;
  readonly text: string;
  readonly result: string | null;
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

/**
 * The functions that can lead to a recursive call, and `main`. If nothing recurses, it gives every
 * function.
 */
function essentialFunctions(
  functions: readonly FunctionCode[],
  main: FunctionCode,
): FunctionCode[] {
  const callees = new Map(
    functions.map((code) => [
      code,
      new Set(code.instructions.flatMap((each) => (each.kind === "call" ? each.callee : []))),
    ]),
  );
  const remaining = new Set(functions);
  for (let size = 0; size !== remaining.size;) {
    size = remaining.size;
    for (const code of remaining)
      if (!functions.some((callee) => remaining.has(callee) && callees.get(code)?.has(callee)))
        remaining.delete(code);
  }
  return remaining.size === 0 ? [...functions] : [...remaining.add(main)];
}

type Draft = { -readonly [Name in keyof CallNode]: CallNode[Name] } & { readonly depth: number };

function draftOf(
  reader: Reader,
  frame: Frame,
  parent: Draft | undefined,
  isDistant: boolean,
): Draft {
  return {
    entered: frame.entered,
    depth: frame.depth,
    returned: null,
    parent: parent?.entered ?? null,
    isDistant,
    text: callText(reader, frame),
    result: null,
  };
}

/** Finds the pages of one run's call tree. */
export class CallPages {
  private readonly shown: ReadonlySet<FunctionCode>;
  private readonly entries: Track;
  private readonly hasHelpers: boolean;
  private latest: { name: string; tree: CallTree } | null = null;

  constructor(
    private readonly run: Run,
    showsHelpers: boolean,
  ) {
    const { program } = run.recording;
    const own = program.functions.filter(({ isHidden }) => !isHidden);
    const essential = essentialFunctions(own, program.main);
    this.hasHelpers = essential.length < own.length;
    this.shown = new Set(showsHelpers ? own : essential);
    this.entries = run.recording.track({ points: [...this.shown].map(({ entry }) => entry) });
  }

  *pageAt(step: number): Work<CallTree> {
    const { recording } = this.run;
    const { count } = yield* this.entries.upTo(step);
    const skipped = Math.max(0, Math.floor((count - 1) / HALF_PAGE) - 1) * HALF_PAGE;
    const from = (yield* this.entries.nth(skipped + 1))?.step ?? 1;
    const to =
      ((yield* this.entries.nth(skipped + 2 * HALF_PAGE + 1))?.step ?? recording.length + 1) - 1;
    const name = `${from} ${to}`;
    if (this.latest?.name !== name) {
      const nodes = yield* this.nodesBetween(from, to);
      this.latest = { name, tree: { nodes, skipped, hasHelpers: this.hasHelpers } };
    }
    return this.latest.tree;
  }

  /** The shown calls that are in progress, outermost first. */
  private ancestors(reader: Reader): Draft[] {
    const frames = [...reader.frames()].filter(({ code }) => this.shown.has(code)).reverse();
    const gap = Math.max(0, frames.length - MAX_ANCESTORS);
    const drafts: Draft[] = [];
    for (const frame of gap > 0 ? [frames[0], ...frames.slice(gap + 1)] : frames)
      drafts.push(draftOf(reader, frame, drafts.at(-1), gap > 0 && drafts.length === 1));
    return drafts;
  }

  private *nodesBetween(from: number, to: number): Work<CallNode[]> {
    const { recording } = this.run;
    const open = recording.read(from - 1, (reader) => this.ancestors(reader));
    const nodes = [...open];

    const measure = (reader: Reader): null => {
      const { top, step } = reader;
      if (!top || step < from || step > to) return null;
      const innermost = open.at(-1);
      if (top.entered === step) {
        const caller = reader.callerOf(top);
        const isDistant =
          caller !== null && this.shown.has(caller.code) && caller.entered !== innermost?.entered;
        const node = draftOf(reader, top, innermost, isDistant);
        nodes.push(node);
        open.push(node);
      } else if (innermost?.entered === top.entered) {
        Object.assign(innermost, { returned: step, result: resultOf(reader, top) });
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
        yield void recording.replay(interval, probe);
    }
    return nodes;
  }
}
