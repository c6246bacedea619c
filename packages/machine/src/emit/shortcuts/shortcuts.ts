// Most calls of these small library functions have nothing to report, and calling one from generated
// code costs more than its work. So generated code first tries a shortcut. That either leaves the
// machine exactly as the function would and gives 1, or does nothing and gives 0.
import { isConstant } from "../../library/arguments";
import { CLASS_BITS } from "../../library/ctype";
import { Register } from "../../memory/registers";
import type { LibraryCall } from "../../state";
import { isFloat } from "../scalars";
import type { Helper, Writer } from "../writer";
import { COMPARE, COMPARE_TEXTS, COPY, FIND_BYTE, LENGTH } from "./bytes";
import { ALLOCATE, RELEASE } from "./heap";
import { ABSOLUTE, CHANGE_CASE, CLASSIFY, RANDOM } from "./numbers";

interface Shortcut {
  /** It takes where the result belongs, the `facts`, and then both halves of each argument. */
  readonly helper: Helper;
  readonly facts?: (w: Writer, call: LibraryCall) => (string | number)[];
}

/** The call's number, and where the user's code waits for it. */
function whose(w: Writer, call: LibraryCall): (string | number)[] {
  const via = w.code.isHidden ? `registers[${Register.via}]||hiddenVia()` : 0;
  return [w.target.state.libraryCalls.numberOf(call), via];
}

const allocation = (isForUser: boolean): Shortcut => ({
  helper: ALLOCATE,
  facts: (w, call) => [...whose(w, call), Number(isForUser)],
});

const release: Shortcut = { helper: RELEASE, facts: whose };

const SHORTCUTS: ReadonlyMap<string, Shortcut> = new Map(
  Object.entries({
    abs: { helper: ABSOLUTE },
    rand: { helper: RANDOM },
    ...Object.fromEntries(
      CLASS_BITS.map(([name, bit]) => [name, { helper: CLASSIFY, facts: () => [bit] }]),
    ),
    tolower: { helper: CHANGE_CASE, facts: () => [65, 32] },
    toupper: { helper: CHANGE_CASE, facts: () => [97, -32] },
    memcpy: { helper: COPY },
    memmove: { helper: COPY },
    memcmp: { helper: COMPARE },
    memchr: { helper: FIND_BYTE },
    strlen: { helper: LENGTH },
    strcmp: { helper: COMPARE_TEXTS },
    malloc: allocation(false),
    __new: allocation(false),
    __new_array: allocation(false),
    __new_for_user: allocation(true),
    __new_array_for_user: allocation(true),
    free: release,
    __delete: release,
    __delete_array: release,
  }),
);

/** Whether the function is known to leave every block alive. */
export function sparesBlocks({ name }: LibraryCall): boolean {
  return (SHORTCUTS.get(name) ?? release) !== release;
}

/** The JavaScript that tries the call's shortcut, if it has one. An observer must hear of each call. */
export function shortcutFor(
  w: Writer,
  call: LibraryCall,
  result: string,
  halves: readonly string[],
): string | null {
  const shortcut = SHORTCUTS.get(call.name);
  if (!shortcut || w.target.isObserved || w.isRunOnce || !isPlain(call)) return null;
  const operands = [result, ...(shortcut.facts?.(w, call) ?? []), ...halves];
  // A function that was never declared can be given any arguments.
  const fits = operands.length === shortcut.helper.parameters.length;
  return fits ? w.callOf(shortcut.helper, ...operands) : null;
}

/** gcc works out a comparison of constants by itself, and with another result. */
function isPlain({ name, operands }: LibraryCall): boolean {
  const isFolded = name.endsWith("cmp") && operands.every(isConstant);
  return !isFolded && !operands.some(({ scalar }) => isFloat(scalar));
}
