// The sentences that fit any program.
import type { Answer, Change, LineStory, Outcome, Test } from "@mazestep/debugger";
import { code, strong, type Sentence } from "../sentence";
import type { Say, Teller } from "./teller";

/** Naming each argument would make a call longer than this too long to read. */
const MAX_NAMED_CALL = 36;

const isBlock = (value: string): boolean => /^#\d+$/.test(value);

export function tellLine(teller: Teller, story: LineStory): Sentence[] {
  const { say, link } = teller;
  switch (story.kind) {
    case "began":
      return [say("began", { function: code(story.function) })];
    case "entered": {
      const { name, arguments: all } = story.call;
      const call = code(`${name}(${all.map(({ value }) => value).join(", ")})`);
      const named = all.flatMap(({ name, value }) => (name === value ? [] : `${name} = ${value}`));
      return [
        say("entered", { call, caller: code(story.caller) }),
        ...(named.length > 0 && call.text.length <= MAX_NAMED_CALL
          ? [say("entered.with", { arguments: code(named.join(", ")) })]
          : []),
      ];
    }
    case "returned": {
      const { value, leaf } = story;
      const returned = say(value === null ? "returned" : "returned.value", {
        call: code(story.call),
        value: strong(value ?? ""),
        caller: code(story.caller),
        line: link(story.resumes),
      });
      const why = leaf?.base
        ? [say("returned.base"), ...tellTest(say, leaf.base)]
        : leaf
          ? [say("returned.leaf")]
          : [];
      return [...tellAnswer(say, story.got), returned, ...why];
    }
    case "resumed":
      if (story.got.value !== null) return tellAnswer(say, story.got);
      return [say("resumed", { call: code(story.call), callee: code(story.got.call) })];
    case "calling":
      return [...tellAnswer(say, story.got), say("calling", { callee: code(story.callee) })];
    case "wrote":
      return [
        ...tellAnswer(say, story.got),
        ...story.changes.flatMap((each) => tellChange(say, each)),
      ];
    case "decided":
      return [...tellTest(say, story.test), ...tellOutcome(teller, story.outcome)];
    case "answered": {
      const { reason, result } = story;
      return [
        say(`${reason ? "because" : "answered"}.${result}`, { call: code(story.call) }),
        ...(reason ? tellTest(say, reason) : []),
        ...tellOutcome(teller, story.outcome),
      ];
    }
    case "freed": {
      const { pointer, target } = story;
      const key = isBlock(target) ? "freed.block" : "freed";
      return [say(key, { pointer: code(pointer), target: strong(target) })];
    }
    case "exception":
      return [
        say(`exception.${story.event}`, { call: code(story.call), other: code(story.other) }),
      ];
    case "printed":
      return [say("printed", { text: code(story.text) })];
    case "called-library":
      return [say("called-library", { function: code(story.function) })];
    case "ran":
      return [say("ran", { line: story.at.line })];
  }
}

function tellAnswer(say: Say, answer: Answer | null): Sentence[] {
  if (!answer?.value) return [];
  return [say("got", { callee: code(answer.call), result: strong(answer.value) })];
}

function tellOutcome({ say, link }: Teller, outcome: Outcome | null): Sentence[] {
  if (!outcome) return [];
  return [say(`outcome.${outcome.kind}`, "call" in outcome ? { line: link(outcome.call) } : {})];
}

function tellTest(say: Say, { result, operands, values, alike, ...test }: Test): Sentence[] {
  const expression = code(test.expression);
  const [left, right] = [operands.at(0), operands.at(1)];
  if (!left) return [say(`compared.${result}`, { expression, values: strong(values) })];
  const alone = left.text === test.expression ? "self" : "one";
  const form = !right ? alone : left.value === right.value ? "equal" : "two";
  const others = alike > 0 ? [say(`alike.${result}`, { count: alike })] : [];
  if (test.isEvident) return [say(`evident.${result}`, { expression }), ...others];
  return [
    say(`decided.${result}`, { expression }),
    say(`operand.${form}${operands.every(({ points }) => points) ? ".points" : ""}`, {
      left: code(left.text),
      value: strong(left.value),
      right: code(right?.text ?? ""),
      otherValue: strong(right?.value ?? ""),
    }),
    ...others,
  ];
}

function tellValue(say: Say, { before, after, isPointer, sizes, ...change }: Change): Sentence {
  const name = code(change.name);
  if (sizes) return say("wrote.size", { name, before: strong(sizes[0]), after: strong(sizes[1]) });
  const gaps = { name, before: strong(before ?? ""), after: strong(after) };
  // A value that is cut short may have changed where it does not show.
  if (before === after && after.includes("…")) return say("wrote.first", gaps);
  if (before === after) return say(isPointer ? "wrote.pointer.same" : "wrote.same", gaps);
  if (!isPointer) return say(before === null ? "wrote.first" : "wrote", gaps);
  if (isBlock(after)) return say("wrote.pointer.block", gaps);
  return say(
    before === null || before === "NULL" ? "wrote.pointer" : "wrote.pointer.instead",
    gaps,
  );
}

function tellChange(say: Say, change: Change): Sentence[] {
  const { name, formula, others, shares, undoes } = change;
  if (shares) return [say("wrote.shared", { pointer: code(shares[0]), other: code(shares[1]) })];
  const [other, third = other] = others.map(code);
  return [
    tellValue(say, change),
    ...(formula && !undoes ? [say("wrote.formula", { formula: code(formula) })] : []),
    ...(others.length > 0
      ? [say(others.length > 1 ? "wrote.others" : "wrote.other", { other, third })]
      : []),
    ...(undoes ? [say("wrote.undo", { name: code(name), call: code(undoes) })] : []),
  ];
}
