import type { Language } from "@mazestep/messages";
import type { Words } from "../../ui/translate";

export type WordsFile = Record<Language, Record<string, string>>;

/** Each folder's `words.ts` is looked up under the folder's name. That of `app` is `shell`. */
export function gather(files: Record<string, WordsFile>, language: Language): Words {
  return new Map(
    Object.entries(files).flatMap(([path, file]) => {
      const folder = path.match(/([^/.]+)\/words/)?.[1] ?? "shell";
      return Object.entries(file[language]).map(([key, text]) => [`${folder}.${key}`, text]);
    }),
  );
}
