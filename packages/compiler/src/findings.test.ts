import { describe, expect, test } from "vitest";
import { compileC, problemsIn } from "./testing/compiling";

const MAIN = "\nint main(void) {}";
const PRELUDE = "typedef struct { int row; } Cell; Cell c, *pc; int n, a[2], *p; void v(void) {}";

/** The statements stand on line 2, from column 1. */
const inMain = (body: string) => `${PRELUDE} int main(void) {\n${body}\n}`;

/** A source with `@problem ` in front of where each finding is, and `@problem? ` for a warning. */
function expectMarked(marked: string) {
  const expected: string[] = [];
  let source = "";
  marked.split(/@([a-z-]+\??) /).forEach((piece, i) => {
    const lines = source.split("\n");
    if (i % 2 === 0) source += piece;
    else expected.push(`${lines.length}:${lines[lines.length - 1].length + 1} ${piece}`);
  });
  expect(problemsIn(source)).toEqual(expected);
  expect(compileC(source).program !== null).toBe(expected.every((one) => one.endsWith("?")));
}

describe("in a function", () => {
  test.each([
    "n = 1@missing-semicolon \nn = 2@missing-semicolon \nn = 3;",
    "n = 1@missing-semicolon  n = 2; n = @expected-expression ;",
    "if (n@expected-token  { n = 1; } else { n = 2; } n++;",
    "for (n = 0; n < @expected-expression ; n++) { n--; } a[0@expected-token ;",
    "if (n); { } @else-without-if else { }",
    "int @expected-name while;",
    "n = 1@lookalike-character ；n = @lookalike-character （2@lookalike-character ）;",
    "char *s = @lookalike-character “hi”; n = 1;",
    "@lookalike-space \u3000n = 1;",
    "n = 1 @stray-character `;",
    'char *s = @unclosed-quote "open;\n',
    "n = @bad-number 09 + @bad-number 1x + @empty-character '' + @long-character? 'ab';",
    'char *s = @bad-escape? "C:\\maze";',
    "int @nested-function inner(void) { }",
    "@misplaced-break break; @misplaced-continue continue; @misplaced-case case 1: ;",
    "switch (n) { case 1: @duplicate-case case 2 - 1: case @not-constant n: ; }",
    "goto @undefined-label nowhere;",
    "{ @undeclared m = 1; } m++; if (@undeclared k) n = @undeclared j;",
    "@unknown-type Stack s; Stack *t;",
    "@missing-include? bool b;",
    "p = @missing-include? NULL; @missing-include? assert(p);",
    "@missing-include? FILE *f = NULL; return @missing-include? INT_MAX + @old-constant? OVERFLOW;",
    "p = @missing-include NULL; @undeclared nonsense;",
    "int x, @redefinition x;",
    "void @void-variable x; x = 1; int @missing-array-length b[]; b[0] = 1;",
    "struct Later @incomplete-type s; int b[@negative-array-length -1];",
    "@bad-specifiers long char x; x = 1;",
    "c.@no-such-member col; @use-arrow pc.row; @use-dot c->row; @not-struct n.row;",
    "*@not-pointer n; @not-array n[0]; a[@not-integer p]; @not-function n(); if (@not-scalar c);",
    "@not-assignable 1 = n; @not-assignable +n = 1; @array-assignment a = p; &@not-addressable 1;",
    "const Cell k = {1}; @const-assignment k.row++; const int *q = p; @const-assignment *q = 1;",
    "struct { const int id; } s = {1}, t = {2}; @const-assignment s = t;",
    "n = @void-value v(); @argument-count v(1); n = @incompatible-types c; @bad-cast (Cell)n;",
    "@bad-operands c == c; @bad-operands p + p; @bad-operand -p;",
    "int b[2] = @needs-braces a; Cell d = {@bad-designator [0] = 1};",
    "static int s = @not-constant n;",
    "p = @pointer-integer-mix? n; p = @incompatible-pointers? pc; if (@pointer-integer-mix? p == 1);",
    "const int *q = p; p = @const-discarded? q;",
    'int b[1] = {1, @excess-initialisers? 2}; char s[1] = @string-too-long? "ab";',
    '@missing-include? puts("x"); @missing-return-value? return;',
    'int printf(const char *, ...); printf("%d", @struct-to-variadic? c);',
    "@implicit-declaration? @undefined-function lost(); lost();",
    "extern int gone; n = @undefined-variable gone;",
    "double d = 1.5; @bad-operands d % 2; @bad-operand ~d; a[@not-integer d]; p = @incompatible-types d;",
    "n = @bad-number 1.2.3 + @bad-number 0x1.8;",
    "struct { int f : @bad-bit-field 33; } s; struct { int f : 1; } t; &@not-addressable t.f;",
    "int @variable-length-initialiser b[n] = {0}; static int @misplaced-variable-length s[n];",
    "struct { int @misplaced-variable-length m[n]; } s;",
    "void (*f)(void) = v; @argument-count f(1); @not-function p(); f = @incompatible-pointers? main;",
    "int printf_s(const char *, ...); void *f = @variadic-pointer printf_s;",
    "int count = 0; @misspelt cuont++; c.@misspelt-member Row = 1;",
    "@misspelt retrun 0; @misspelt itn x; @misspelt whlie (n) { } @misspelt cell d;",
    "@misspelt pritnf();",
    "int x __attribute__((unused)), y __attribute__((@unsupported-keyword aligned(8)));",
    'p = @wide-string L"x";',
    "n = _Generic(@no-association n, char: 1);",
    "switch (n) { case 1 ... 5: @duplicate-case case 3: break; }",
    "switch (n) { case 3: @duplicate-case case 1 ... 5: break; }",
    "struct __attribute__((packed)) S { char c; int *@packed-member p; };",
    "int all[4] = {[1 @range ... 3] = 1};",
    '_Static_assert(1, ""); _Static_assert(@static-assertion 1 > 2, "");',
    "@cpp cout << n;",
    'unsigned char *u = "signs are not mentioned"; p = 0; _Bool b = p; if (n = 1) n;',
  ])("%s", (body) => expectMarked(inMain(body)));
});

describe("in a file", () => {
  test.each([
    `struct Pos { int row; }@missing-semicolon ${MAIN}`,
    `struct Pos { int row; }; @missing-tag-keyword Pos p; void f(Pos q);${MAIN}`,
    `struct Pos { int row; }; union @wrong-tag Pos p; struct @redefinition Pos { int col; };${MAIN}`,
    `struct S { struct S @incomplete-type self; int n; } s = {1, 2}; int f() { s.self; }${MAIN}`,
    "int main(void) @unclosed-brace {\n  if (1) {\n}",
    "int main(void) { }\n@extra-brace }\nreturn 0; }",
    `int n;\n@expected-declaration n = 1;\nn = 2;${MAIN}`,
    `@unclosed-comment /* ${MAIN}`,
    `int f(int); long @conflicting-types f(int);${MAIN}`,
    `int n; static int @conflicting-linkage n; int m = 1, @redefinition m = 2;${MAIN}`,
    `void f() {} void @multiple-definition f() {}${MAIN}`,
    "int main(void) { @implicit-declaration? f(); }\nchar *@implicit-declaration f() { return 0; }",
    "int f(); int main(void) { @argument-count? f(1, 2); } int f(int n) { return n; }",
    "int main(void) { return @implicit-declaration? @void-value f(); } void f(void) {}",
    "@implicit-int? main() {}",
    "void main() { @unwanted-return-value? return 0; }",
    "int @bad-main main(int n) {}",
    "@missing-main int n;",
    `int f(a, b) int a, @not-parameter c; {}${MAIN}`,
    `void f(int @cpp-reference &n) {}${MAIN}`,
    `struct { int n, rest[]; } s = {1, @flexible-initialiser 2};${MAIN}`,
    `@cpp #include <iostream>\nusing namespace std;${MAIN}`,
    `@unsupported-header #include <pthread.h>${MAIN}`,
    `@include-not-found #include "/etc/passwd"${MAIN}`,
    `#@unknown-directive inclde <stdio.h>${MAIN}`,
    `#@bad-directive define F(a, a) a${MAIN}`,
    `#@bad-directive if 1 / 0\n#endif${MAIN}`,
    `@unclosed-conditional #ifdef A${MAIN}`,
    `#if 1\n#else\n@unmatched-directive #else\n#endif${MAIN}`,
    `@error-directive #error too small${MAIN}`,
    `@unsupported-directive #pragma push_macro("A")${MAIN}`,
    `#define N 1\n#define N 1\n#define @macro-redefined? N 2${MAIN}`,
    `#define F(a) a\nint n = @macro-argument-count F(1, 2);${MAIN}`,
    `#define F(a) a\nint n = @unclosed-macro-call F(1;${MAIN}`,
    `#define F(a) a ## +\nint n = @bad-paste F(1) 2;${MAIN}`,
    `#define BAD (1 + lost)\nint n = @undeclared BAD;${MAIN}`,
    `typedef int size_t;\n@redefinition #include <stddef.h>${MAIN}`,
  ])("%s", expectMarked);
});

test("a lookalike is named with its ASCII twin", () => {
  expect(compileC("int n；").findings[0]).toEqual({
    kind: "syntax",
    severity: "error",
    at: { file: "main.c", line: 1, column: 6, endLine: 1, endColumn: 7 },
    problem: "lookalike-character",
    details: { character: "；", twin: ";" },
  });
});

test("positions allow for a byte order mark, CRLF and line splices", () => {
  expect(problemsIn("\uFEFFint n = a;\r\nin\\\r\nt m = b;\rint k = c;")).toEqual([
    "1:9 undeclared",
    "3:7 undeclared",
    "4:9 undeclared",
  ]);
});

test("there are at most twenty findings, and warnings never crowd out an error", () => {
  expect(problemsIn(inMain("1 = 2;".repeat(50)))).toHaveLength(20);
  const found = problemsIn(inMain(`${"p = 1;".repeat(50)} lost;`));
  expect(found).toHaveLength(20);
  expect(found.at(-1)).toMatch(/undeclared/);
});

describe("a beginner's slip is named", () => {
  test.each([
    "#define N 10;\nint a[@macro-punctuation N];" + MAIN,
    "#define N = 10\nint a[@macro-punctuation N];" + MAIN,
    "@missing-hash include <stdio.h>" + MAIN,
    "int f(int x)@semicolon-before-body ;\n{ return x; }" + MAIN,
    "int f(int x, @untyped-parameter y) { return x; }" + MAIN,
    "\n@misspelt-main int mian(void) {}",
    inMain("if (n @misspelt-operator => 2) {}"),
    inMain("n = 1 + 2@extra-bracket );"),
    inMain("@for-semicolons for (n = 0, n < 2, n++) v();"),
    inMain("@for-semicolons for (int i = 0, i < 2, i++) v();"),
    inMain("if (n) {} @else-condition else (n < 0) { v(); }"),
    inMain("@type-as-object Cell.row = 1;"),
    inMain("c = @assigned-braces {1};"),
    "struct P { int x @member-value = 0; int y; }; int main(void) { return 0; }",
    inMain("v(@declared-argument int n);"),
    inMain("p = a@empty-subscript [];"),
    inMain("p = @cpp new int;"),
    "#include <stdio.h>\nint main(void) { fflush(stdout); @input-flush? fflush(stdin); }",
    inMain('char wall = @string-for-character? "#"; n = wall == @string-for-character? "#";'),
  ])("%s", expectMarked);

  test("a comma that is missing between arguments", () => {
    expect(compileC(inMain('printf("%d" n);')).findings[0].details.expected).toBe(",");
  });
});
