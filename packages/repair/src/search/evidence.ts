import type { Piece } from "@mazestep/compiler";
import type { Exam } from "../cases/case";
import type { Change } from "../changes/change";
import type { MistakeKind } from "../hints/mistake";
import { isLoop, statementOf, unique } from "../source/pieces";
import { isPrinted, prints } from "../source/streams";
import type { Survey } from "../source/survey";

/** Kinds of change that can turn one answer into another, whatever was computed. */
const BENDING: ReadonlySet<MistakeKind> = new Set([
  "reversed-test",
  "comparison",
  "off-by-one",
  "operator",
  "wrong-constant",
  "wrong-variable",
  "wrong-start",
  "returned-value",
  "extra-condition",
  "special-case",
  "stray-statement",
  "swapped",
  "missing-term",
  "extra-term",
]);

const BITS_PER_CHARACTER = 3;

/** What the cases can tell apart. Among thousands of changes, some pass a few short cases by chance. */
export class Evidence {
  /** Every case expects the same, so a program that prints just that passes them all. */
  private readonly isUniform: boolean;
  /** Roughly how much of the expected outputs the program has to work out. */
  private readonly bits: number;

  constructor({ cases }: Exam, { pieces }: Survey) {
    const outputs = unique(cases.map(({ expected }) => expected.trim().split(/\s+/).join(" ")));
    const wording = pieces
      .filter(({ kind }) => kind === "string")
      .map(({ text }) => text.toLowerCase())
      .join();
    const words = outputs.flatMap(
      (output) =>
        output
          .slice(0, 200)
          .toLowerCase()
          .match(/\p{L}+|\S/gu) ?? [],
    );
    const computed = words.filter((word) => /\d/.test(word) || !wording.includes(word));
    this.isUniform = outputs.length === 1;
    this.bits = (this.isUniform ? 0 : cases.length) + BITS_PER_CHARACTER * computed.join("").length;
  }

  /** Whether two changes together could be told from luck. */
  get allowsTwo(): boolean {
    return !this.isUniform && this.bits >= 12;
  }

  /** Whether passing every case would show that this change mends something. */
  couldConfirm({ mistake, doubt }: Change, piece: Piece | null): boolean {
    if (!this.isUniform) return true;
    const isBending = BENDING.has(mistake.kind);
    if (this.bits <= BITS_PER_CHARACTER && isBending && piece && decidesOutput(piece)) return false;
    if (
      isBending &&
      piece &&
      isPrinted(piece) &&
      mistake.kind !== "wrong-variable" &&
      mistake.kind !== "swapped"
    )
      return false;
    if (this.bits === 0) return doubt <= 2 && !isBending;
    return this.bits > 3 * BITS_PER_CHARACTER || doubt <= 4;
  }
}

/** Whether it is printed, or stands in the test that chooses what is. */
function decidesOutput(piece: Piece): boolean {
  const statement = statementOf(piece);
  return statement !== undefined && !isLoop(statement) && prints(statement);
}
