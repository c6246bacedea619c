export { LANGUAGES, pickLanguage, type Language } from "./language";
export { asText, inOneLine, type Sentence } from "./sentence";
export { piecesOf } from "./template";
export { loadVoice, type Voice } from "./load-voice";
export { createVoice } from "./voice";
export { createTutor, isSameGuess } from "./tutor";
