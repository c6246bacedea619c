import { expect, test } from "vitest";
import { Examiner } from "./examiner";

const text = `#include <stdio.h>
int main(void) {
  int n, sum = 0;
  scanf("%d", &n);
  for (int i = 1; i < n; i++) sum += i;
  printf("%d", sum);
}`;
const examFor = (expected: string) => ({
  project: { files: [{ name: "main.c", text }] },
  cases: [{ name: "1", input: "100", expected }],
});

test("a search pauses for other work, can be cancelled there, and leaves the next one whole", async () => {
  let isCancelling = true;
  const examiner: Examiner = new Examiner(async () => {
    if (isCancelling && examiner.progress() > 0) examiner.cancel();
  });
  expect(await examiner.hint(examFor("123456"))).toBeNull();
  expect(examiner.progress()).toBe(0);
  isCancelling = false;
  expect(await examiner.hint(examFor("5050"))).toMatchObject({
    outcome: "found",
    hint: { line: 5 },
  });
});
