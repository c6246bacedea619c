import type * as en from "./en";
import type * as zh from "./zh";

/** The tables that a voice speaks from, in one language. */
export type Sentences = typeof en | typeof zh;
