export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of the user's language tags that we speak, such as `zh-TW` or `zh_CN.UTF-8`. */
export function pickLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) =>
    LANGUAGES.find((each) => tag.toLowerCase().split(/[-_.]/)[0] === each),
  );
  return spoken.find((language) => language !== undefined) ?? "en";
}
