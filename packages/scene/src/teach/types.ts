export type { Demands, Flaw, Trial } from "./check";
export type { Occurrence } from "./occurrences";
export type { Facts, Guess, Question, Refusal, Topic } from "./question";
export type { Teacher } from "./teacher";
