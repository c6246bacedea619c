import type { Piece } from "@mazestep/compiler";
import type { Edit } from "../source/edits";
import { isInclusion } from "../source/layout";
import { around, contains, functionOf, isStatement, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isNumber } from "../source/types";

/**
 * A piece that can be given alternatives, between which a variable chooses as the program runs.
 * A `test` is wanted for its truth, an `effect` for nothing, and a `value` as it is.
 */
export interface Slot {
  readonly piece: Piece;
  readonly form: "statement" | "test" | "effect" | "value";
}

function formOf(piece: Piece): Slot["form"] | null {
  const { role, parent } = piece;
  if (
    !parent ||
    !functionOf(piece) ||
    piece.kind === "macro" ||
    around(piece).some(({ kind }) => kind === "macro")
  )
    return null;
  if (role === "test" && isStatement(parent) && parent.kind !== "switch") return "test";
  if (role === "next" || (parent.role === "first" && parent.kind === "expression")) return "effect";
  if (role === "initialiser") {
    const isPlain = !/\b(?:static|const|constexpr|auto)\b|&/.test(
      `${parent.specifiers?.text} ${parent.text.split("=")[0]}`,
    );
    return isPlain && isNumber(parent) && isNumber(piece) ? "value" : null;
  }
  if (!isStatement(piece) || piece.kind === "declaration") return null;
  // A label cannot be written twice, nor a case be parted from its switch.
  const isTied = (label: Piece): boolean =>
    label.role === "labels" &&
    (label.kind === "named" ||
      !around(label).some((outer) => outer.kind === "switch" && contains(piece, outer)));
  return within(piece).some(isTied) ? null : "statement";
}

/** Says which slots a change's edits lie in. */
export class Slots {
  /** Inner ones first. */
  private readonly all: readonly Slot[];

  constructor({ pieces }: Survey) {
    this.all = pieces
      .flatMap((piece) => {
        const form = formOf(piece);
        return form ? { piece, form } : [];
      })
      .reverse();
  }

  /** Null if the change needs a compile of its own, as one to a heading, a global or a macro does. */
  of(all: readonly Edit[]): Map<Slot, Edit[]> | null {
    const edits = all.filter((edit) => !isInclusion(edit));
    // What is declared, or no longer, matters to the rest of its block.
    const declares = edits.some(({ text }) => DECLARATION.test(text)) && edits.length > 1;
    const slots = (declares ? [edits] : edits.map((edit) => [edit])).map((group) =>
      this.holding(group, declares),
    );
    const found = new Map<Slot, Edit[]>();
    for (const edit of edits) {
      const holders = slots.filter((slot) => slot && holds(slot.piece, edit));
      const outermost = holders.reduce(
        (a, b) => (a && b && contains(b.piece, a.piece) ? b : a),
        holders.at(0),
      );
      if (!outermost) return null;
      found.set(outermost, [...(found.get(outermost) ?? []), edit]);
    }
    return found;
  }

  private holding(edits: readonly Edit[], needsBlock: boolean): Slot | undefined {
    return this.all.find(
      ({ piece }) =>
        edits.every((edit) => holds(piece, edit)) && (!needsBlock || piece.kind === "block"),
    );
  }
}

/** Two words, or a word and a pointer, before an `=` or a `;`. */
const DECLARATION = /(?:^|[;{\n])\s*(?!return\b|else\b|delete\b)(?:[\w:<>]+[ *]+)+\w+\s*[=;[]/;

function holds(piece: Piece, edit: Edit): boolean {
  const { file, start, end } = edit.beside ?? edit;
  return piece.file === file && piece.start <= start && end <= piece.end;
}
