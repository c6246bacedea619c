import type { MistakeKind } from "../hints/mistake";
import { edited, replace, suffix } from "../source/edits";
import type { Survey } from "../source/survey";
import { change, wasFound, type Change, type Clues } from "./change";

const MEANT: Readonly<Partial<Record<string, readonly [MistakeKind, ...string[]]>>> = {
  "<": ["comparison", "<=", ">"],
  "<=": ["comparison", "<", ">="],
  ">": ["comparison", ">=", "<"],
  ">=": ["comparison", ">", "<="],
  "==": ["reversed-test", "!="],
  "!=": ["reversed-test", "=="],
  "&&": ["and-or", "||"],
  "||": ["and-or", "&&"],
  "+": ["operator", "-", "*"],
  "-": ["operator", "+"],
  "*": ["operator", "+"],
  "/": ["operator", "%"],
  "%": ["operator", "/"],
};

/** Code that comes from a macro is changed at the macro's definition. */
export function* inMacros(survey: Survey, clues: Clues): Iterable<Change> {
  for (const { name, body, parameters } of survey.macros) {
    const isNamedOnce =
      survey.pieces.filter(({ text, role }) => text === name && role !== "length").length === 1 &&
      !wasFound(clues, "out-of-bounds");
    const whole = survey.layout.spanning(body[0], body[body.length - 1]);
    const uses = body.filter(({ text }) => parameters.includes(text));
    const isExpression =
      body.length > 1 && !/[;{]/.test(whole.text) && body.some(({ text }) => MEANT[text]);
    if (isExpression) {
      const bare = uses.filter(
        (use) =>
          !(body[body.indexOf(use) - 1]?.text === "(" && body[body.indexOf(use) + 1]?.text === ")"),
      );
      const inner = edited(
        whole.text,
        bare.map((use) => replace(use, `(${use.text})`)),
        whole.start,
      );
      yield change("brackets", 1.5, whole, replace(whole, `(${inner})`));
    }
    for (const token of body) {
      const [kind, ...others] = MEANT[token.text] ?? [];
      for (const other of others) if (kind) yield change(kind, 2.9, token, replace(token, other));
      if (uses.includes(token))
        for (const other of parameters)
          yield change("wrong-variable", 3.6, token, replace(token, other));
      if (!/^\d{1,9}$/.test(token.text)) continue;
      const value = Number(token.text);
      for (const other of [value + 1, value - 1])
        yield change(
          "wrong-constant",
          isNamedOnce ? 2.2 : 3.4,
          token,
          replace(token, String(other)),
        );
      if (/[^\d]/.test(whole.text) && whole.text.includes("/"))
        yield change("integer-division", 2, token, suffix(token, ".0"));
      const isRoom = wasFound(clues, "out-of-bounds");
      for (const factor of [10, 100])
        yield change(
          isRoom ? "too-small" : "wrong-constant",
          isRoom ? 4 : 5,
          token,
          replace(token, String(value * factor)),
        );
    }
  }
}
