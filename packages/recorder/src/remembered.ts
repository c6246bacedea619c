/**
 * A function that works its answer out once for each subject, and keeps it while that lives. Any
 * further arguments must be the same each time for one subject.
 */
export function remembered<Subject extends object, Rest extends unknown[], Answer>(
  find: (subject: Subject, ...rest: Rest) => Answer,
): (subject: Subject, ...rest: Rest) => Answer {
  const known = new WeakMap<Subject, Answer>();
  return (subject, ...rest) => {
    if (!known.has(subject)) known.set(subject, find(subject, ...rest));
    return known.get(subject) as Answer;
  };
}
