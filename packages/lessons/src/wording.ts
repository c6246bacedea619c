export interface Bilingual<Text = string> {
  readonly en: Text;
  readonly zh: Text;
}

/** A teacher writes in one language, and a built-in lesson in both. Backticks stand round code. */
export type Wording = string | Bilingual;
