import { expect, test } from "vitest";
import { compileC } from "../testing/compiling";

const PRELUDE = `typedef struct Node { int top, data[4]; struct Node *next; } Node;
int i, j, a[4], *p; Node s, *q; int f(int x) { return x; } int g(int x, int y) { return x; }`;

const CPP_PRELUDE = "#include <bits/stdc++.h>\nusing namespace std; void keep(int &, int) {}";

/** What each warning is about. */
function unsequenced(name: string, prelude: string, body: string) {
  const { program, findings } = compileC([
    { name, text: `${prelude}\nint main(void) { ${body}; }` },
  ]);
  expect(program).not.toBeNull();
  return findings
    .filter(({ problem }) => problem === "unsequenced")
    .map(({ details }) => details.text);
}

const inC = (body: string) => unsequenced("main.c", PRELUDE, body);
const inCpp = (body: string) => unsequenced("main.cpp", PRELUDE, body);

test.each([
  ["g(++i, ++i)", "i"],
  ["j = i++ + i", "i"],
  ["int k = f(i++) * i", "i"],
  ["if (a[i] < a[i++]) j = 0", "i"],
  ["return (*p)++ - *p", "*p"],
  ["g(q->top--, q->top)", "q->top"],
  ["j = a[i + 1] + (a[i + 1] = 2)", "a[i + 1]"],
  ["j = *(p++ + *p)", "p"],
])("neither C nor C++ orders %s", (body, changed) => {
  expect([inC(body), inCpp(body)]).toEqual([[changed], [changed]]);
});

test.each([
  ["a[i++] = a[i]", "i"],
  ["a[i] = i++", "i"],
  ["s.data[++s.top] = s.data[s.top]", "s.top"],
  ["i = i++", "i"],
  ["i += ++i", "i"],
  ["i ^= j ^= i ^= j", "i"],
  ["q->next = q = &s", "q"],
  ["j = i++ << i", "i"],
  ["j = p++[*p]", "p"],
])("only C++17 orders %s", (body, changed) => {
  expect([inC(body), inCpp(body)]).toEqual([[changed], []]);
});

test.each([
  "i = i + 1; i += i; a[i] = i; a[i++] = a[j++]; *p++ = *a",
  "i = f(i++); i = (i++, 1); i = i++ && j; i = i-- ? 1 : 0",
  "j = i++ && i; j = i++ || i--; j = i++ ? i++ : i--; i++, i++",
  "q = q->next = &s; s.data[s.top++] = s.data[0]; a[0]++ + a[1]++; a[i] = a[j]++",
  "j = sizeof(i++) + i; j = (&i != p) + i++; int b[] = {i++, i++}",
  "j = f(i) + f(i); j = (i > 0 ? a[i] : 0) + (j > 0 && i)",
])("both order %s", (body) => {
  expect([inC(body), inCpp(body)]).toEqual([[], []]);
});

test("the operators and calls of C++ keep their order", () => {
  const body = `int i = 0; vector<int> v(9); vector<string> w(9);
    cout << i++ << i; v[i++] = v[i]; w[i++] = w[i]; w[i++] += w[i]; w[i++].append(i, 'a');
    pair<int, int> both{i++, i++}; keep(i, i++)`;
  expect(unsequenced("main.cpp", CPP_PRELUDE, body)).toEqual([]);
  expect(unsequenced("main.cpp", CPP_PRELUDE, `${body}; swap(v[i], v[i++])`)).toEqual(["i"]);
});
