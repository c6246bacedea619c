import type { Language } from "@mazestep/messages";
import { FETCH_VOICE } from "../../state/view/voices";
import { latePart } from "../../ui/late-parts";
import { words } from "../../ui/translate";

const FETCH_WORDS = { en: latePart(() => import("./en")), zh: latePart(() => import("./zh")) };

let wanted: Language | undefined;

/** The first load has one language. The page goes on in the one that it has until another is here. */
export async function speak(language: Language): Promise<void> {
  wanted = language;
  const [fetched] = await Promise.all([FETCH_WORDS[language](), FETCH_VOICE[language]()]);
  if (wanted === language) words.value = fetched.default;
}
