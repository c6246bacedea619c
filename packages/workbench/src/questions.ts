import { Slicer } from "./slicer";

/** A call of one of the workbench's methods, such as `["console", "view"]`, that changes nothing. */
export interface Question {
  readonly path: readonly string[];
  readonly values: readonly unknown[];
}

/** Each question and each answer is under a name that the asker has chosen. */
export type Questions = ReadonlyMap<string, Question>;
export type Answers = ReadonlyMap<string, unknown>;

/** An answer that has nothing to wait for comes within this many promises. No message can come between them. */
const PROMISES = 64;

async function ask(workbench: object, { path, values }: Question): Promise<unknown> {
  const owner = path
    .slice(0, -1)
    .reduce<object>((part, name) => Reflect.get(part, name), workbench);
  return Reflect.apply(Reflect.get(owner, path[path.length - 1]), owner, values);
}

/** The answers that one slice has time for. Whoever asks again gets the slow ones, and the errors. */
export async function answersAtHand(workbench: object, questions: Questions): Promise<Answers> {
  const deadline = Date.now() + Slicer.SLICE_MS;
  const answers = new Map<string, unknown>();
  for (const [name, question] of questions) {
    if (Date.now() > deadline) break;
    ask(workbench, question).then(
      (answer) => answers.set(name, answer),
      () => {},
    );
  }
  for (let i = 0; i < PROMISES && answers.size < questions.size; i++) await Promise.resolve();
  return new Map(answers);
}
