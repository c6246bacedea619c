export { LANGUAGES, pickLanguage, type Language } from "./language";
export { asText, type Sentence } from "./sentence";
export { createVoice, type Voice } from "./voice";
export { createTutor, isSameGuess } from "./tutor";
