import { describe, expect, test } from "vitest";
import { disassemble, typeName } from "../index";
import { linesOfMain, programOf } from "../testing/compiling";

const PRELUDE = `
  #include <stdlib.h>
  typedef struct { int row, col; } Cell;
  typedef struct { Cell *items; int top; } Stack;
  typedef struct Node { struct Node *next; } Node;
  int x, a[4]; Stack left, right; Node *node;
  int f(int n) { return n; }
  int g(int m, int n) { return m; }
  Cell origin(void) { return (Cell){0, 0}; }`;

const sourceOf = (body: string) => `${PRELUDE} int main(void) { ${body} }`;

/** Without steps, the clearing of locals and the last return. */
const lowered = (body: string) =>
  linesOfMain(sourceOf(body))
    .filter((line) => !/^(step|forget)/.test(line))
    .slice(0, -1)
    .join("; ");

test("the disassembly shows steps, labels and branches", () => {
  const source =
    'int puts(const char *);\nint main(void) {\n  for (int i = 0; i < 2; i++) puts("x");\n}';
  expect(disassemble(programOf(source)).split("\n")).toEqual([
    "static char $0[2]",
    "main():",
    "  step statement 3:8",
    "  i = 0",
    "  loop",
    "L0:",
    "  step test 3:19",
    "  unless (i < 2) jump L1",
    "  step statement 3:31",
    "  library puts(&$0)",
    "  step statement 3:26",
    "  i = (i + 1)",
    "  jump L0",
    "L1:",
    "  step end 4:1",
    "  return 0",
  ]);
});

describe("a temporary is used only where a later effect needs it", () => {
  test.each([
    ["x = f(1) + f(2);", "call f(1); %0 = returned; call f(2); x = (%0 + returned)"],
    ["int n; x = n + f(2);", "call f(2); x = (n + returned)"],
    ["g(f(1), f(2));", "call f(2); %0 = returned; call f(1); call g(returned, %0)"],
    ["a[f(1)] = f(2);", "call f(1); %0 = returned; call f(2); a[%0] = returned"],
    ["x += f(1);", "call f(1); x = (x + returned)"],
    ["x = 0 && f(1);", "x = 0"],
    ["if (f(1)) x++;", "call f(1); unless (returned != 0) jump L0; x = (x + 1); L0:"],
    ["Cell c = origin();", "call origin(); c = bytes(returned, 8)"],
    [
      "Stack *s; Cell c; s->items[s->top++] = c;",
      "%1 = (*s); %0 = (*s)@8; (*s)@8 = (%0 + 1); (*advance(%1, %0, 8)) = bytes(c, 8)",
    ],
  ])("%s", (body, expected) => expect(lowered(body)).toBe(expected));

  test("and is used again by the next statement", () => {
    expect(programOf(sourceOf("x = f(1) + f(2);".repeat(5))).main.locals).toHaveLength(1);
  });
});

test("constants are folded unless the run has something to report", () => {
  expect(lowered("x = -(2 + 3) * 4; x = 1 / 0; x = 2147483647 + 1;")).toBe(
    "x = -20; x = (1 / 0); x = (2147483647 + 1)",
  );
});

test.each(["for (;;);", "while (1);", "a: goto a;", "do; while (1);"])(
  "%s passes a step",
  (body) => {
    expect(linesOfMain(sourceOf(body)).join()).toMatch(/^(?:loop,)?L0:,step .*,jump L0$/);
  },
);

describe("locals are cleared", () => {
  const clears = (body: string) =>
    linesOfMain(sourceOf(body)).flatMap((line) => /^(forget|zero) .*/.exec(line)?.[0] ?? []);

  test.each([
    ["int n, m = 1; int *p = malloc(sizeof *p);", ["forget n"]],
    ["int n = n + 1;", ["forget n"]],
    ["Cell full = {1, 2}, part = {1};", ["zero part"]],
    ["int before = 1; switch (x) { int passed = 1; case 0: ; }", ["forget passed"]],
    ["goto end; int passed = 1; end: ;", ["forget passed"]],
  ])("%s", (body, expected) => expect(clears(body)).toEqual(expected));
});

describe("a struct member that is given a pointer holds it", () => {
  const holds = (body: string) =>
    programOf(sourceOf(body)).main.instructions.flatMap((one) =>
      one.kind === "hold" && one.member.kind === "address" ? one.member.place.mention.text : [],
    );

  test.each([
    ["left.items = right.items;", ["left.items"]],
    ["Stack *s = &left; *s = right;", ["(*s).items"]],
    ["Stack copy = left, listed = {left.items, 0};", ["copy.items", "listed.items"]],
    ["struct { int n; Stack in; } one, two; one = two;", ["one.in.items"]],
    ["left = (Stack){right.items, 0};", ["left.items"]],
    ["left.items = NULL; Cell *plain = left.items; node->next = node; *node = *node;", []],
  ])("%s", (body, expected) => expect(holds(body)).toEqual(expected));

  test("unless the struct is a parameter", () => {
    const source = `${PRELUDE} void set(Stack s) { s.items = left.items; s = left; } int main() {}`;
    expect(disassemble(programOf(source))).not.toContain("hold");
  });
});

test("only a local that a pointer is made to is addressed", () => {
  const { locals } = programOf(sourceOf("int b[2], d[2], n, m; b[n] = *d + *&m;")).main;
  expect(locals.filter((one) => one.isAddressed).map(({ name }) => name)).toEqual(["d", "m"]);
});

test("an allocation knows what it is for", () => {
  const { main } = programOf(sourceOf("left.items = malloc(8); void *p = (int *)calloc(1, 4);"));
  const types = main.instructions.flatMap((one) => (one.kind === "library" && one.allocates) || []);
  expect(types.map(typeName)).toEqual(["Cell", "int"]);
});

test("a step sees what is declared so far, without the shadowed", () => {
  const { main } = programOf(sourceOf("int n = 1; static int s; { int m = 2, n = 3; } x = 4;"));
  const seen = main.instructions.flatMap((one) =>
    one.kind === "step" ? [one.point.scope.variables().map(({ name }) => name)] : [],
  );
  expect(seen.map((names) => names.join())).toEqual(["n", "s,m,n", "n,s", "n,s"]);
});

describe("the later lines of a statement", () => {
  const mainOf = (body: string) => programOf(sourceOf(body)).main;
  const firstLine = PRELUDE.split("\n").length;

  test.each([
    ["if (x &&\nf(1)) x = 1;", [1]],
    ["x = x\n? f(1)\n: 2;", [1, 2]],
    ["g(f(1),\nf(2) + f(3));", [1]],
    ["int i = 1,\nj = 2;", [1]],
    ["g(x,\n1);", []],
    ["return x;\n", [1]],
  ])("%j has parts on the lines %j below its first", (body, lines) => {
    const parts = [...mainOf(body).parts.values()].flat();
    expect(parts.map(({ at }) => at.line - firstLine)).toEqual(lines);
  });

  test("they leave the instructions as they are on one line", () => {
    const body = "a[x++] = f(1) +\n(x ||\nf(2)\n? g(x,\na[1])\n: 3);";
    expect(lowered(body)).toBe(lowered(body.replaceAll("\n", " ")));
  });
});
