import { createVoice } from "@mazestep/messages";
import { createHinter } from "@mazestep/messages/hints";

/** The command line speaks English, as its help does. */
export const voice = createVoice("en");
export const hinter = createHinter("en");
