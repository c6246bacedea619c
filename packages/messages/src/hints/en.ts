import type { Unreadable } from "@mazestep/project/handed";
import type { HintSearch, MistakeKind, Unpaired } from "@mazestep/repair";

export const mistakes: Readonly<Record<MistakeKind, string>> = {
  "saved-pointer":
    "The answer is saved as a pointer, not as a copy, so it changes whenever {name} does.",
  "passed-by-value":
    "{name} is passed by value. The function changes its own copy, and the caller never sees that.",
  "shared-by-reference":
    "{name} is passed by reference, so one call’s change also reaches the other calls.",
  "not-undone": "A change to {name} is never undone, so later tries still see it.",
  "wrong-undo": "A change to {name} is undone wrongly, or where it should stay.",
  "dropped-result": "A call of {name} works out an answer, and that answer is thrown away.",
  "missing-return": "{name} can reach its end without returning a value.",
  "goes-on": "{name} deals with a special case, and then goes on when it should stop.",
  "missing-base-case": "{name} lacks a base case, so the recursion does not stop where it should.",
  "own-mark":
    "The guard lets through what the search has already marked in {name}, so it comes back to the same place.",
  "returned-value": "{name} returns the wrong value in one of its cases.",
  "early-answer": "A loop gives its answer before it has looked at everything.",
  "and-or": "A condition mixes up “and” and “or”.",
  "extra-condition": "A condition has a part that does not belong there.",
  "reversed-test": "A test is the wrong way round.",
  boundary:
    "A comparison is wrong at its boundary. Think about what should happen when both sides are equal.",
  comparison: "A test uses the wrong comparison.",
  "chained-comparison":
    "A condition is written as in mathematics or in speech. In C, each comparison needs two sides of its own.",
  "assignment-in-test": "A test assigns a value where it should compare.",
  "comparison-as-statement": "A statement compares where it should assign, so it changes nothing.",
  "off-by-one": "A value is off by one.",
  operator: "A calculation uses the wrong operator.",
  brackets: "An expression is worked out in another order than you meant.",
  overwrites: "{name} is overwritten each time, where it should build on its old value.",
  "step-in-expression":
    "{name} is stepped inside an expression, which does not give the value that you meant.",
  "wrong-variable": "One variable or value is used where another is meant.",
  "wrong-function": "One function is called where another is meant.",
  "wrong-constant": "A constant has the wrong value.",
  swapped: "Two values are in each other’s place.",
  "hidden-variable": "{name} is declared a second time, and the new variable hides the first.",
  "no-start-value": "{name} is used before it has been given a value.",
  "wrong-start": "{name} starts with the wrong value.",
  "not-reset": "{name} is not reset, so it still holds the value from the round before.",
  "not-kept": "{name} starts afresh each time, where it should keep its value.",
  "missing-step": "A loop does not move {name} on.",
  "missing-update": "A new value is found, but {name} is not brought up to date.",
  "lost-value": "{name} is overwritten while its old value is still needed.",
  misplaced: "A statement is on the wrong side of a brace, so it runs too often or too seldom.",
  order: "Two steps are done in the wrong order.",
  "stray-statement": "One statement should not be there.",
  "stray-semicolon":
    "A semicolon ends an if or a loop too early, so the code below is not part of it.",
  "missing-braces": "Some code is indented as if it belonged to an if or a loop, but it does not.",
  "falls-through": "One case of a switch runs on into the next.",
  "loop-goes-on": "A loop goes on after it has found what it looks for.",
  "wrong-jump": "A jump leaves too much or too little: one round, the loop, or the function.",
  "missing-else": "Two branches can both run, where only one should.",
  "extra-else": "A test is skipped whenever the one before it holds.",
  "if-or-loop": "Something is done once where it should be repeated, or the other way round.",
  "missing-address": "A function needs the address of {name}, and is given its value.",
  "integer-division": "A whole number is divided by a whole number, so the fraction is lost.",
  "narrow-type": "The type of {name} cannot hold the value that it needs.",
  "too-small": "There is too little room for what the program stores.",
  unterminated: "The string in {name} lacks the zero that ends it.",
  "string-compare": "Two strings are compared by their addresses, not by their letters.",
  "digit-character": "A digit as a character is mixed up with the number that it stands for.",
  reading:
    "The input is read in other pieces than you meant. Think about its spaces and line ends.",
  "special-case": "{name} does not deal with its smallest input, such as 0 or 1.",
  "not-marked": "The search tests {name} to see where it has been, but does not mark that there.",
  "missing-condition": "A condition lets through a case that it should keep out.",
  sign: "A calculation does not allow for a negative value.",
  "first-round":
    "A loop tests too early or too late. Think about whether it must run at least once.",
  "pointer-for-value": "An address and the value that lies there are mixed up in {name}.",
  "missing-term": "A calculation leaves out one of its steps.",
  "extra-term": "A calculation has a step that does not belong there.",
  "missing-statement": "Something that is done at one place must be done at another too.",
  "last-group":
    "A loop deals with each group when the next begins, so the last group is left over.",
  direction: "A loop goes through its values in the wrong direction.",
  "forgotten-value": "A test leaves out one of the values that it should look for.",
  "letter-case": "Capital and small letters are told apart, where they should count as the same.",
  rounding: "A calculation does not allow for how its fraction is rounded.",
  "rest-of-list":
    "A loop over two lists stops when one runs out, and the rest of the other is forgotten.",
  "runner-up":
    "{name} is brought up to date only when a new best is found. A value can also lie between the two.",
  "odd-half": "Halving {name} loses something when it is odd.",
  "out-of-date": "{name} is worked out once, but what it depends on changes in a loop.",
  "end-marker": "The value that marks the end of the input is treated as data.",
  "skipped-element":
    "When an element is removed, the next one slides into its place, and the loop skips it.",
  conversion: "A value is read or printed in a form that does not fit it.",
  text: "The values are right, but the text around them is not as expected.",
};

export const outcomes: Readonly<Record<Exclude<HintSearch["outcome"], "found">, string>> = {
  none: "No small change makes every case pass. The mistake may be in more than one place.",
  "gave-up":
    "The search stopped at its limit. None of the changes that it tried makes every case pass.",
  "not-needed": "Every case passes, so there is no hint to give.",
  "compile-error": "A hint needs a program that compiles.",
};

export const breaches = {
  "rule.leak":
    "The output is right, but the block that is allocated on line {line} of {file} is never freed.",
  "rule.recursion": "The output is right, but the program must use recursion.",
  "rule.recursion.in": "The output is right, but {name} must use recursion.",
};

export const unpaired: Readonly<Record<Unpaired["reason"], string>> = {
  "no-output":
    "{file} has no expected output. Add a file of the same name that ends in .out or .ans.",
  "no-input":
    "{file} has no input. Add a file of the same name that ends in .in, even an empty one.",
  twice: "{file} gives its case a second input or a second output. Keep only one.",
};

export const unreadable: Readonly<Record<Unreadable["reason"], string>> = {
  empty: "Nothing was handed in.",
  "not-source":
    "No C or C++ source, project file or link was handed in, only files such as {file}.",
  "no-students": "There are no hand-ins here.",
  exercise:
    "{file} answers a maze exercise, which is judged by its picture and not by cases. Open it in the page and press Check.",
  "no-maze":
    "{file} includes maze.h, which was not handed in. If it answers a maze exercise, paste it into that exercise in the page and press Check.",
  "no-cases": "There are no cases here. A case is a file NAME.in beside NAME.out or NAME.ans.",
  encoding: "{file} is saved in another encoding.",
  "name-encoding": "Some names are in another encoding, and look like {file}.",
  "too-large": "{file} is too large: the limit is {limit} MB.",
  "too-many": "There are too many files: the limit is {limit}.",
  "too-many-students": "There are too many students: the limit is {limit}.",
  "too-deep": "{file} lies in too many other zips: the limit is {limit}.",
  "leads-out": "{file} is a link that leads out of its folder, or is no ordinary file.",
  "not-marked": "mazestep itself failed on this program, so it has no mark. Check it by hand.",
  damaged: "{file} is damaged, cut short or locked with a password.",
  newer: "{file} was made by a newer release of mazestep.",
  archive: "{file} is not a zip. Unpack it first.",
  "several-projects": "{file} is a second project or link. Keep only one.",
};
