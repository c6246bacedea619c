export { LANGUAGES, pickLanguage, type Language } from "./language";
export { asText, inOneLine, type Sentence } from "./sentence";
export { piecesOf } from "./template";
export { loadVoice, type Voice } from "./voice";
export { createVoice } from "./create-voice";
export { createTutor, isSameGuess } from "./teaching/tutor";
