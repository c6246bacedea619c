import type { Work } from "@mazestep/recorder";
import { locate } from "../history/subjects";
import { keyText, type Subject } from "../run/marks";
import type { Run } from "../run/run";
import { valueText } from "../story/phrases";
import type { Cause, Question } from "./cause";
import { leftoversOf } from "./leftovers";
import { causesOfPrinted, causesOfShown, causesOfSkipping } from "./printed";
import { after, type Hop, type Query, type Reading, type Way } from "./query";
import { causesOfLine, linesNeverRun } from "./refusals";
import { causeOfRunning } from "./running";
import { causeOfResult, causesOfValue } from "./values";

/** While there is only one way on, it is followed unasked, up to about this many hops. */
const UNASKED_HOPS = 3;
const MAX_VALUES = 6;

/** The values that a hop turns on come first, each once. */
function tidy(leads: readonly Way[]): Way[] {
  const byLabel = new Map<string, Way>();
  for (const lead of [...leads].sort((a, b) => Number(a.isMinor) - Number(b.isMinor))) {
    const key = JSON.stringify(lead.label);
    if (!byLabel.has(key)) byLabel.set(key, lead);
  }
  const isValue = ({ label }: Way): boolean => typeof label === "object";
  const all = [...byLabel.values()];
  return [...all.filter(isValue).slice(0, MAX_VALUES), ...all.filter((lead) => !isValue(lead))];
}

/** `count++` leads to the `count++` before it, which is no news. */
const isUpdate = ({ reason }: Hop, { query }: Way): boolean =>
  reason.kind !== "printed" && query.kind === "memory" && query.name === reason.name;

/** One question about a run, and all that has been followed from it. */
export class Inquiry {
  private readonly queries: Query[] = [];

  constructor(private readonly run: Run) {}

  /** Empty if the run has nothing of what is asked about. */
  *ask(question: Question): Work<Cause[]> {
    yield* this.run.recordToEnd();
    return yield* this.continued(yield* this.answerTo(question));
  }

  /** `query` is that of a lead in an earlier answer. */
  *follow(query: number): Work<Cause[]> {
    return yield* this.continued(yield* this.hopsOf(this.queries[query]));
  }

  private *continued(first: readonly Hop[]): Work<Cause[]> {
    const hops = first.map((hop) => ({ ...hop, leads: tidy(hop.leads) }));
    for (let latest = 0; hops.length > 0 && hops.length < UNASKED_HOPS;) {
      const ways = hops.slice(latest).flatMap(({ leads }) => leads.filter((each) => !each.isMinor));
      const last = hops[hops.length - 1];
      if (ways.length !== 1 || !last.leads.includes(ways[0]) || isUpdate(last, ways[0])) break;
      last.leads = last.leads.filter((each) => each !== ways[0]);
      latest = hops.length;
      for (const hop of yield* this.hopsOf(ways[0].query))
        hops.push({ ...hop, leads: tidy(hop.leads) });
    }
    return hops.map((hop) => ({
      ...hop,
      leads: hop.leads.map((lead) => ({ ...lead, query: this.queries.push(lead.query) - 1 })),
    }));
  }

  private *answerTo(question: Question): Work<Hop[]> {
    const { run } = this;
    switch (question.kind) {
      case "printed": {
        const { output, program } = run.recording;
        const { codec } = program;
        const start = codec.encode(codec.decode(output.bytes).slice(0, question.offset)).length;
        return yield* causesOfPrinted(run, start, start + codec.encode(question.word).length);
      }
      case "shown":
        return yield* causesOfShown(run, question);
      case "missing":
        return yield* causesOfSkipping(run, Infinity);
      case "value": {
        const reading = this.readingOf(question.subject, question.name);
        return reading ? yield* this.hopsOf(reading) : [];
      }
      case "line":
        return yield* this.hopsOf(question);
      case "call":
        return yield* leftoversOf(run, question.step, question.depth);
    }
  }

  private *hopsOf(query: Query): Work<Hop[]> {
    switch (query.kind) {
      case "memory": {
        const hops = yield* causesOfValue(this.run, query);
        const [last] = hops.splice(-1);
        const isDeadEnd = last.reason.kind !== "input" && last.leads.every((each) => each.isMinor);
        const lines = isDeadEnd ? yield* linesNeverRun(this.run, query) : [];
        return [...hops, { ...last, leads: [...last.leads, ...lines] }];
      }
      case "line":
        return yield* causesOfLine(this.run, query.line, query.step);
      case "result":
        return [yield* causeOfResult(this.run, query.step)];
      case "ran":
        return [yield* causeOfRunning(this.run, query.when)];
      case "skipped":
        return yield* causesOfSkipping(this.run, query.offset);
    }
  }

  private readingOf(subject: Subject, name: string): Reading | null {
    const located = locate(this.run, subject);
    if (!located) return null;
    const { datum, step, pointers } = located;
    const pointer = pointers.at(-1);
    const isScalar = datum.type.kind !== "array" && datum.type.kind !== "struct";
    return this.run.recording.read(step, (reader) => ({
      kind: "memory",
      name,
      value: valueText(reader, datum),
      datum,
      when: after(step),
      isInitialised: !isScalar || reader.isInitialised(datum),
      pointer: pointer
        ? this.readingOf(pointer, pointer.root + pointer.path.map(keyText).join(""))
        : null,
    }));
  }
}
