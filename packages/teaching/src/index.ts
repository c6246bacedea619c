export { tryAnswer, type Demands, type Flaw, type Trial } from "./check";
export { nextQuestion, type Guess, type Question, type Topic } from "./questions";
export type { OwnFacts } from "./own-questions";
export { heldAt } from "./held";
export type { Anchor, LineAnchor, Loss, Occurrence } from "./tours/anchor";
export { anchorAt, lossesOf, slidesOf, type Script, type Slide } from "./tours/slides";
