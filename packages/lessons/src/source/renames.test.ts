import { expect, test } from "vitest";
import { lessonNamed, projectOf } from "../testing/run";
import { followRenames } from "./renames";

const { binding } = lessonNamed("shortest-route");
const { files } = projectOf("shortest-route");

function after(change: (text: string) => string) {
  const edited = files.map(({ name, text }) => ({ name, text: change(text) }));
  return followRenames(binding, files, edited);
}

/** Changes only the function that begins with this. */
const within = (start: string, before: RegExp, name: string) => (text: string) =>
  text.replace(RegExp(`${start}[^]*?\\n}`), (code) => code.replace(before, name));

test("an edit that renames nothing keeps the binding", () => {
  expect(after((text) => text.replace("IsShorter(path)) ", "1) "))).toEqual(binding);
});

test("a name in a comment or a string is not the variable", () => {
  const renamed = after(
    (text) => `// shortPath\n${text.replaceAll("shortPath", "best")}"shortPath"`,
  );
  expect(renamed.answer).toMatchObject({ list: { variable: "best" } });
});

test("a name that several functions use is followed in the one that the binding means", () => {
  expect(after(within("int main", /\bpath\b/g, "trail")).frontier?.variable).toBe("trail");
  expect(after(within("void SaveShortPath", /\bpath\b/g, "from"))).toEqual(binding);
  expect(after(within("void GetShortPath", /\bcur\b/g, "here")).cell).toBe("here");
  expect(after(within("int CanEnter", /\bcur\b/g, "from"))).toEqual(binding);
});
