import { createVoice } from "@mazestep/messages";

/** The command line speaks English, as its help does. */
export const voice = createVoice("en");
