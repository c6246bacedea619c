// What the page may import by value: nothing here leads to the engine.
export { CASE_MAX_STEPS, COMPARISONS, inputOf } from "./cases/case";
export { isSameWord, wordsOf } from "./cases/compare";
export { isCaseFile, pairCases } from "./cases/pair";
