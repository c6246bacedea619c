import { Workbench, type RunsView } from "@mazestep/workbench";
import { expect, test } from "vitest";
import { asText } from "../sentence";
import { createVoice } from "../create-voice";

const voice = createVoice("en");

/** The sentence of each step, read from the end of the run backwards. */
async function told(text: string) {
  const project = { files: [{ name: "main.cpp", text }] };
  const workbench = new Workbench(() => Promise.resolve());
  await workbench.prepare([project]);
  let view = workbench.open([project]) as RunsView;
  while (view.isWorking) view = (await workbench.work()) as RunsView;
  const sentences = [];
  for (let step = 30; step > 0; step--) {
    const [run] = ((await workbench.go({ kind: "seek", run: 0, step })) as RunsView).runs;
    sentences.unshift(asText(voice.story(run.story, run)));
  }
  return sentences;
}

test("an exception is followed from its throw to its catch, through the destructors", async () => {
  const sentences = await told(`struct Guard { ~Guard() {} };
    int dive(int n) {
      Guard guard;
      if (n == 0) throw 1;
      return dive(n - 1) + 1;
    }
    int main() {
      try { dive(1); } catch (int) {}
    }`);
  expect(sentences.filter((one) => /exception|calls `Guard|returns/.test(one))).toEqual([
    "`dive(0)` throws an exception.",
    "`dive(0)` calls `Guard::~Guard()`, and waits for it.",
    "An exception leaves `dive(0)` unfinished, and goes on to `dive(1)`.",
    "The exception from `dive(0)` reaches `dive(1)`. The rest of this line does not run.",
    "`dive(1)` calls `Guard::~Guard()`, and waits for it.",
    "An exception leaves `dive(1)` unfinished, and goes on to `main()`.",
    "The exception from `dive(1)` reaches `main()`. The rest of this line does not run.",
    "`main()` catches the exception here.",
  ]);
});

test("a lambda goes by its variable's name, without the argument that is itself", async () => {
  const sentences = await told(`int main() {
      int base = 1;
      auto power = [&](auto self, int n) -> int { return n ? 2 * self(self, n - 1) : base; };
      return power(power, 1);
    }`);
  expect(sentences).toContain(
    "`power(1)` calls `power(0)`, and waits for it. The new call has `n = 0`.",
  );
});

test("a smart pointer is told as a pointer, and a table of virtual functions is not told", async () => {
  const sentences = await told(`#include <memory>
    struct Node { int key; std::unique_ptr<Node> next; };
    struct Shape { int id = 1; virtual ~Shape() {} };
    struct Square : Shape {};
    int keyOf(std::unique_ptr<Node> &node) { if (!node) return 0; return node->key; }
    int main() {
      std::unique_ptr<Node> head(new Node{7, nullptr});
      Square square;
      return keyOf(head);
    }`);
  expect(sentences).toContain("`!node` is false: `node` points to Node 7.");
  expect(sentences.filter((one) => one.includes("as it already was"))).toEqual([]);
});
