import type { ReasonKind } from "@mazestep/debugger";

export const reasons: Readonly<Record<ReasonKind, string>> = {
  printed: "{code} printed {name}, which was {value}.",
  "printed-text": "{code} printed {value}, as it is written there.",
  "printed-error": "{code} wrote {value} to standard error.",
  typed: "{value} is input, which {code} began to read.",
  "printed-last": "{code} printed the last word.",
  "printed-before": "{code} printed the word before it.",
  "printed-nothing": "The program printed no word.",
  "none-skipped": "Up to here, no test was seen to turn a printing line away.",
  stopped: "The run stopped here, before the program could end.",
  "same-memory": "{name} is the same memory as {other}, since {code}.",
  "same-memory-passed": "{name} is the same memory as {other}, passed in the call {code}.",
  set: "{code} set {name} to {value}.",
  declared: "The declaration of {code} set {name} to {value}.",
  changed: "{code} changed {name} from {was} to {value}.",
  overwrote: "After that, {code} changed {name} from {was} to {value}.",
  touched: "{code} was the last to change {name}, which became {value}.",
  copied: "{code} copied {value} into {name}, from {other}.",
  input: "{code} read {value} from the input into {name}.",
  passed: "{name} was given {value} by the call {code}.",
  returned: "{name} returned {value}, by {code}.",
  "no-result": "{name} ended without returning a value.",
  initial: "{name} has been {value} since the program began. Nothing had written to it.",
  allocated: "{name} has been {value} since it was allocated. Nothing had written to it.",
  unset: "{name} had not been given a value.",
  allowed: "The test {code} led there.",
  "allowed-since": "{other} was {value}, and that led there.",
  called: "It ran as a part of the call {code}.",
  always: "No test in {name} had to be passed to come there.",
  "no-code": "Line {line} has no statement. Click in a line that has one.",
  "never-ran": "{code} never ran.",
  "did-run": "{code} did run, at least once.",
  refused:
    "The test {code} kept line {line} from running. | The test {code} kept line {line} from running, {count} times.",
  "refused-often":
    "The test {code} kept line {line} from running, at least once. | The test {code} kept line {line} from running, at least {count} times.",
  "refused-since":
    "{other} was {value}, which kept line {line} from running. | {other} was {value} {count} times, which kept line {line} from running.",
  "refused-often-since":
    "{other} was {value} at least once, which kept line {line} from running. | {other} was {value} at least {count} times, which kept line {line} from running.",
  "not-called": "{name} was never called.",
  "not-reached": "No test was seen to turn line {line} away. The run left or stopped before it.",
  left: "{name} was {was}, and is left as {value}.",
  "left-nothing": "{name} left every value outside itself as it found it.",
  "left-changed":
    "{name} left one value outside itself changed. | {name} left {count} values outside itself changed.",
  "left-partly-known":
    "{name} wrote too much to compare it all. Values that were seen to be changed: {count}.",
  "left-unfinished": "{name} never returned, so this compares its start with the end of the run.",
  "left-allocated":
    "It allocated one block that is not freed yet. | It allocated {count} blocks that are not freed yet.",
  "left-freed":
    "It freed one block that was there before. | It freed {count} blocks that were there before.",
  "left-more": "One more value is changed. | {count} more values are changed.",
  untraced: "{name} was {value} here. Where that came from cannot be traced.",
};
