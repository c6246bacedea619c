import { createVoice } from "@mazestep/messages";
import { createHinter } from "@mazestep/messages/hints";
import { createMarkTeller } from "@mazestep/messages/marking";

/** The command line speaks English, as its help does. */
export const voice = createVoice("en");
export const hinter = createHinter("en");
export const markTeller = createMarkTeller("en");
