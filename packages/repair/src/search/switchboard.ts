// Compiling takes far longer than a short run, above all in C++. So many changes are compiled into
// one program, each beside the code that it replaces, and globals choose among them for each run.
import {
  compileInSlices,
  type Program,
  type Site,
  type SourceFile,
  type Static,
} from "@mazestep/compiler";
import type { Runnable } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import type { Change } from "../changes/change";
import { edited, lineStartsOf, prefix, suffix, type Edit } from "../source/edits";
import { isInclusion } from "../source/layout";
import { around } from "../source/pieces";
import type { Budget } from "./budget";
import type { Slot } from "./slots";

const CHOICE = "mazestep_choice_";

/** The values of the globals that turn one change on. */
export type Presets = ReadonlyMap<Static, number>;

export interface Wiring {
  readonly change: Change;
  readonly slots: ReadonlyMap<Slot, readonly Edit[]>;
}

export interface Switchboard {
  readonly program: Program | null;
  /** A change that is missing here could not be compiled in. */
  readonly settings: ReadonlyMap<Change, Presets>;
  /** Those that are wrong in themselves, so a compile of their own is of no use. */
  readonly refused: ReadonlySet<Change>;
}

interface Alternative {
  readonly change: Change;
  readonly text: string;
}

/** Each compile reports only so many errors. */
const MAX_ATTEMPTS = 4;

export function* switchboardOf(
  wirings: readonly Wiring[],
  project: Runnable,
  budget: Budget,
): Work<Switchboard> {
  const refused = new Set<Change>();
  let left = wirings;
  for (let attempt = 0; attempt < MAX_ATTEMPTS && left.length > 0; attempt++) {
    const board = new SwitchboardWriter(left);
    const files = project.files.map((file) => board.wired(file));
    const { program, findings } = yield* compileInSlices(files, project);
    yield budget.compiled(files, program);
    if (program) return { program, settings: board.settingsIn(program), refused };
    const errors = findings.filter(({ severity }) => severity === "error");
    const blamed = new Set(errors.flatMap(({ at }) => board.changeAt(at, files) ?? []));
    if (blamed.size === 0) break;
    for (const { change, slots } of left)
      if (blamed.has(change) && slots.size === 1) refused.add(change);
    left = left.filter(({ change }) => !blamed.has(change));
  }
  return { program: null, settings: new Map(), refused };
}

class SwitchboardWriter {
  private readonly alternatives = new Map<Slot, Alternative[]>();
  private readonly slots: readonly Slot[];
  private readonly changes: readonly Change[];

  constructor(wirings: readonly Wiring[]) {
    for (const { change, slots } of wirings)
      for (const [slot, edits] of slots) {
        const text = edited(slot.piece.text, edits, slot.piece.start);
        this.alternatives.set(slot, [...(this.alternatives.get(slot) ?? []), { change, text }]);
      }
    this.slots = [...this.alternatives.keys()];
    this.changes = wirings.map(({ change }) => change);
  }

  /** The file with every alternative in it. A header's choices are `static`, so each unit has its own. */
  wired(file: SourceFile): SourceFile {
    const own = this.slots.filter(({ piece }) => piece.file === file.name);
    if (own.length === 0) return file;
    // Around each slot's own text, so that slots inside it are wired too. Outer ones open first and close last.
    const outerFirst = own.sort(
      (a, b) =>
        a.piece.start - b.piece.start ||
        b.piece.end - a.piece.end ||
        around(a.piece).length - around(b.piece).length,
    );
    const frames = outerFirst.map((slot) => ({ piece: slot.piece, frame: this.frameOf(slot) }));
    // A header that one change needs does the others no harm.
    const included = this.changes
      .flatMap(({ edits }) => edits)
      .filter((edit) => edit.file === file.name && isInclusion(edit));
    const headers = new Map(included.map((edit) => [edit.text, edit])).values();
    const closings = frames.map(({ piece, frame }) => suffix(piece, frame[1])).reverse();
    const openings = frames.map(({ piece, frame }) => prefix(piece, frame[0]));
    const text = edited(file.text, [...headers, ...closings, ...openings]).replace(/^\uFEFF/, "");
    const names = own.map((slot) => this.nameOf(slot)).join();
    return {
      name: file.name,
      text: `#ifndef ${this.nameOf(own[0])}_\n#define ${this.nameOf(own[0])}_\nstatic int ${names};\n#endif\n${text}`,
    };
  }

  settingsIn({ statics }: Program): Map<Change, Presets> {
    const settings = new Map<Change, Map<Static, number>>();
    for (const variable of statics.filter(({ name }) => name?.startsWith(CHOICE))) {
      const slot = this.slots[Number(variable.name?.slice(CHOICE.length))];
      for (const [index, { change }] of (this.alternatives.get(slot) ?? []).entries())
        settings.set(
          change,
          (settings.get(change) ?? new Map<Static, number>()).set(variable, index + 1),
        );
    }
    return settings;
  }

  /** The change whose alternative holds the site. */
  changeAt({ file, line, column }: Site, files: readonly SourceFile[]): Change | undefined {
    const text = files.find(({ name }) => name === file)?.text ?? "";
    const mark = text.lastIndexOf(`/*${CHOICE}`, lineStartsOf(text)[line - 1] + column - 1);
    return mark < 0
      ? undefined
      : this.changes[Number.parseInt(text.slice(mark + 2 + CHOICE.length))];
  }

  private nameOf(slot: Slot): string {
    return `${CHOICE}${this.slots.indexOf(slot)}`;
  }

  /** What goes before and after the slot's own text. The choice is found by halving, so it takes few steps. */
  private frameOf(slot: Slot): [string, string] {
    const name = this.nameOf(slot);
    const alternatives = this.alternatives.get(slot) ?? [];
    const [open, close] = BRACKETS[slot.form];
    const isStatement = slot.form === "statement";
    const among = (from: number, to: number): string => {
      const middle = (from + to) >> 1;
      if (to - from > 1) {
        const [test, low, high] = [`${name} <= ${middle}`, among(from, middle), among(middle, to)];
        return isStatement ? `{if (${test}) ${low} else ${high}}` : `(${test} ? ${low} : ${high})`;
      }
      const { change, text } = alternatives[from];
      return `/*${CHOICE}${this.changes.indexOf(change)}*/${open}${text}${close}/*${CHOICE}*/`;
    };
    const changed = among(0, alternatives.length);
    return isStatement
      ? [`{if (${name}) ${changed} else ${open}`, `${close}}`]
      : [`(${name} ? ${changed} : ${open}`, `${close})`];
  }
}

const BRACKETS: Readonly<Record<Slot["form"], readonly [string, string]>> = {
  statement: ["{", "}"],
  test: ["((", ") ? 1 : 0)"],
  effect: ["((", "), 0)"],
  value: ["(", ")"],
};
