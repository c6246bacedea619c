export { tryAnswer, type Demands, type Flaw, type Trial } from "./check";
export { nextQuestion, type Question, type Topic } from "./questions";
export { findOccurrence, heldAt, type Occurrence } from "./tours";
