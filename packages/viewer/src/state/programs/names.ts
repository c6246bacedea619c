import type { Language } from "@mazestep/messages";
import type { Copy, Table, Tables } from "@mazestep/project";
import { freeName } from "../project/free-name";
import { lessonOf } from "../project/sides";
import words from "../project/words";

export interface Named {
  readonly key: string;
  readonly name: string;
  /** The lesson's title, for a copy that is named after its file. */
  readonly detail?: string;
}

const byName = (a: Named, b: Named): number =>
  a.name.localeCompare(b.name, undefined, { numeric: true });

/** The browser lists its drafts in no fixed order, so nothing here depends on the order of keys. */
export function programsIn({ programs }: Tables): Named[] {
  return Object.entries(programs)
    .map(([key, { name }]) => ({ key, name }))
    .sort(byName);
}

export function copiesIn({ copies }: Tables, language: Language): Named[] {
  const numbers = numbersOf(copies);
  return Object.entries(copies)
    .map(([key, { name, choice }]): Named => {
      const title = lessonOf(choice).title[language];
      if (name !== undefined) return { key, name, detail: title };
      const shared = words[language].copyOf.replace("{title}", title);
      return { key, name: numbers[key] === 1 ? shared : `${shared} ${numbers[key]}` };
    })
    .sort(byName);
}

/** A new copy is named after its file, or else gets a number. It keeps that name or number. */
export function nameForCopy(
  copies: Table<Copy>,
  lesson: string,
  file?: string,
): Pick<Copy, "name" | "number"> {
  if (file === undefined) return { number: freeNumber(copies, numbersOf(copies), lesson) };
  const taken = Object.values(copies).flatMap(({ name }) => name ?? []);
  return { name: freeName(file, taken) };
}

function freeNumber(copies: Table<Copy>, numbers: Table<number>, lesson: string): number {
  const ofLesson = Object.keys(numbers).filter((key) => copies[key].choice.lesson === lesson);
  let free = 1;
  while (ofLesson.some((key) => numbers[key] === free)) free++;
  return free;
}

/** A copy that was stored with neither a name nor a number gets one by the order of the keys. */
function numbersOf(copies: Table<Copy>): Table<number> {
  const unnamed = Object.keys(copies).filter((key) => copies[key].name === undefined);
  const numbers = Object.fromEntries(unnamed.map((key) => [key, copies[key].number ?? 0]));
  for (const key of unnamed.sort())
    numbers[key] ||= freeNumber(copies, numbers, copies[key].choice.lesson);
  return numbers;
}
