import { Slicer, type Pause } from "./slicer";

/** A call of one of the workbench's methods, such as `["console", "view"]`, that changes nothing. */
export interface Question {
  readonly path: readonly string[];
  readonly values: readonly unknown[];
}

async function ask(workbench: object, { path, values }: Question): Promise<unknown> {
  const owner = path
    .slice(0, -1)
    .reduce<object>((part, name) => Reflect.get(part, name), workbench);
  return Reflect.apply(Reflect.get(owner, path[path.length - 1]), owner, values);
}

/**
 * The answers to the first questions, as many as one slice has time for. Null if one of them must
 * wait for other messages, or fails. Whoever asks again then gets the error.
 */
export async function answersAtHand(
  workbench: object,
  questions: readonly Question[],
  pause: Pause,
): Promise<unknown[] | null> {
  const deadline = Date.now() + Slicer.SLICE_MS;
  const tooLate = pause().then(() => null);
  const answers: Promise<unknown>[] = [];
  for (const question of questions)
    if (Date.now() < deadline) answers.push(ask(workbench, question));
  return Promise.race([Promise.all(answers).catch(() => null), tooLate]);
}
