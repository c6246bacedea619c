const TEXTS = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The files of small programs with no maze. `words.ts` has a title under each one's stem. */
export const EXAMPLES = Object.keys(TEXTS).map((path) => path.slice(path.lastIndexOf("/") + 1));

export const exampleText = (file: string): string => TEXTS[`./examples/${file}`];
