import { Workbench } from "@mazestep/workbench";
import { expect, test } from "vitest";
import { createVoice } from "../create-voice";
import { asText } from "../sentence";

/** The body begins on line 2. */
async function findingsOf(body: string) {
  const text = `#include <bits/stdc++.h>\nusing namespace std; bool notAfter(int a, int b) { return a <= b; } int main() { ${body} }`;
  const workbench = new Workbench(() => Promise.resolve());
  const projects = [{ files: [{ name: "main.cpp", text }], binding: null }];
  await workbench.prepare(projects);
  workbench.open(projects);
  while (workbench.view().isWorking) await workbench.work();
  await workbench.go({ kind: "seek", run: 0, step: Infinity });
  const view = workbench.view();
  return view.kind === "runs" ? view.runs[0].findings : view.findings;
}

test.each([
  [
    "stack<int> path;\npath.top();",
    "`path` is empty, so `top` has",
    "`path` 是空的，不能执行 `top`",
  ],
  ["queue<int> q;\nq.pop();", "`q` is empty, so `pop` has", "`q` 是空的，不能执行 `pop`"],
  ["priority_queue<int> q;\nq.pop();", "`q` is empty, so `pop` has", "不能执行 `pop`"],
  [
    'vector<string> g(2, "##");\ng[1][3] = 0;',
    "Index 3 of `g[1]` is outside it",
    "`g[1]` 的下标 3 越界",
  ],
  ["deque<int> d(2);\nd.at(-1);", "Index -1 of `d` is outside it", "合法的下标是 0 到 1"],
  [
    "vector<int> v; v.reserve(4);\nv[0] = 1;",
    "`v` is empty, so it has no index 0",
    "没有下标为 0 的元素",
  ],
  [
    "vector<int> v(2);\nv.erase(v.end());",
    "`erase` was given a position outside",
    "传给 `erase` 的位置",
  ],
  ["int n = -1;\nvector<int> v(n);", "`v` cannot have -1 elements", "`v` 不能有 -1 个元素"],
  [
    "vector<int> v(1); int &first = v[0]; v.push_back(2);\nfirst++;",
    "`first` refers to an element that `v.push_back` moved",
    "`v.push_back`",
  ],
  [
    "vector<int> v(2);\nfor (int n : v) v.push_back(n);",
    "still going through `v`",
    "循环还在遍历 `v`",
  ],
  [
    'const char *p = string("a").c_str();\nreturn *p;',
    "a `string` that ceased to exist on line 2",
    "销毁的 `string`",
  ],
  [
    "vector<int> v(20);\nsort(v.begin(), v.end(), notAfter);",
    "use `<`, not `<=`",
    "请用 `<`，不要用 `<=`",
  ],
  ["int a[3];\nfill(a, a + 4, 0);", "`fill` goes outside the elements", "`fill` 访问到了"],
  ['char word[3];\nistringstream("long") >> word;', "has only 3 bytes", "只有 3 字节"],
  ['string s = "x";\nstoi(s);', '`stoi` finds no number in `"x"`', '`stoi` 在 `"x"` 中'],
])("%j stops at the user's line, in the user's terms", async (body, en, zh) => {
  const findings = await findingsOf(body);
  expect(findings).toMatchObject([{ severity: "error", at: { file: "main.cpp", line: 3 } }]);
  expect(asText(createVoice("en").finding(findings[0]))).toContain(en);
  expect(asText(createVoice("zh").finding(findings[0]))).toContain(zh);
});
