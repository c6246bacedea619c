import { describe, expect, test } from "vitest";
import { CPP_PROBLEMS, LENIENCIES } from "../cpp-problems";
import { compile } from "../index";
import { problemsIn } from "../testing/compiling";

const HEAD = "#include <bits/stdc++.h>\nusing namespace std;\n";

/** Each has one mistake, which starts at the `@`. */
const MISTAKES: [problem: string, source: string][] = [
  ["virtual-base", "struct A {}; struct B : virtual A {}; B *f(A *a) { return (B *)@a; }"],
  [
    "two-overriders",
    "struct A { virtual void f(); }; struct B : virtual A { void f(); }; struct C : virtual A { void f(); }; @struct D : B, C {};",
  ],
  [
    "no-default-constructor",
    "struct A { A(int); }; struct B : virtual A { B() : A(1) {} }; struct C : B { @C() {} };",
  ],
  [
    "ambiguous-member",
    "struct A { void f(); }; struct B : A {}; struct C : A {}; struct D : B, C {}; void g(D d) { @d.f(); }",
  ],
  ["shifted-result", "struct A { virtual A *f(); }; struct B : virtual A { B *@f(); };"],
  [
    "shifted-member",
    "struct A { int a; }; struct B { int b; }; struct C : A, B {}; int C::*f(int B::*p) { return @p; }",
  ],
  ["private-member", "class A { int n; }; auto p = @&A::n;"],
  ["no-alternative", "variant<int, string> v = @2.5;"],
  ["unsupported-header", "@#include <regex>"],
  ["unsupported-header", "@#include <cwchar>"],
  ["undeclared", "struct B : @Nowhere { int f() { return inherited; } };"],
  ["private-member", "class A { int n; }; struct B : A { int f() { return @n; } };"],
  [
    "protected-member",
    "class A { protected: int n; }; struct B : A {}; int f(B b) { return @b.n; }",
  ],
  ["private-base", "struct A { int n; }; class B : A {}; int f(B b) { return b.@n; }"],
  [
    "ambiguous-member",
    "struct A { int n; }; struct B { int n; }; struct C : A, B {} c; int x = @c.n;",
  ],
  ["inherited-initialiser", "struct A { int n; }; struct B : A { B() : @n(1) {} };"],
  ["no-default-constructor", "struct A { A(int); }; struct B : A { @B() {} };"],
  ["abstract-class", "struct A { virtual void f() = 0; }; struct B : A { void f() const {} } @b;"],
  [
    "overrides-nothing",
    "struct A { virtual void f(int); }; struct B : A { void @f(long) override; };",
  ],
  ["conflicting-types", "struct A { virtual void f(); }; struct B : A { int @f(); };"],
  ["not-virtual", "struct A { void @f() = 0; };"],
  ["final", "struct A final {}; struct B : @A {};"],
  ["not-polymorphic", "struct A {}; struct B : A {}; B *f(A *a) { return @dynamic_cast<B *>(a); }"],
  ["no-conversion", "struct A {}; struct B : A {}; B *f(A *a) { return @a; }"],
  ["not-captured", "int f(int n) { return [] { return @n + n; }(); }"],
  ["not-captured", "struct A { int n; int f() { return [] { return @n; }(); } };"],
  ["not-capturable", "struct A { int n; int f() { return [@n] { return 1; }(); } };"],
  ["lambda-names-itself", "void f() { auto go = [&](int n) { @go(n); }; go(1); }"],
  ["const-assignment", "void f(int n) { [n] { @n++; }(); }"],

  ["mixed-results", "auto f = [](int n) { if (n) return 1; return @2.5; };"],
  ["no-conversion", "shared_ptr<int> p = @new int;"],
  ["unsupported-std", "template <class T> typename @enable_if<true, T>::type f(T);"],
  ["unsupported-keyword", "template <class T> @concept Any = true;"],
  ["unsupported-keyword", "struct A { bool @operator==(const A &) const = default; };"],

  ["needs-move", "void f(string &&s) { f(@s); }"],
  ["deleted-function", "struct A { A(A &&); }; struct B { A a; }; B f(B &b) { return @b; }"],
  ["misplaced-pack", "template <class... T> int f(T... all) { return @all; } int x = f(1);"],
  ["no-such-member", "namespace maze { int size; } int x = maze::@area;"],
  ["undeclared", "namespace maze { int rows; } int x = @rows;"],
  ["member-pointer", "struct A { int x; }; int f(A a, int p) { return a.*@p; }"],
  ["raw-string", 'const char *maze = @R"(#.\\\n#)";'],
  ["unsupported-keyword", "struct A { bool @operator<=>(A); };"],
  ["unsupported-template", "template <@int *p> struct A {};"],
  ["unsupported-template", "template <@template <class> class Box> struct A {};"],
  ["unsupported-container", "@flat_set<int> a; flat_set<char> b;"],
  ["unsupported-container", "void f() { @flat_set<int> a, queue; queue.pop_front(); }"],
  ["unsupported-container", "vector<@flat_set<int>> stack; void f() { stack.clear(); }"],
  ["unsupported-std", "void f() { std::@valarray<int> p; }"],
  ["unsupported-method", "void f() { vector<int>::@nosuch x = 1; }"],
  ["untyped-parameter", "int f(int a, @b) { return a; }"],
  ["unsupported-std", "using namespace std::@filesystem;"],
  ["unsupported-method", "void f(vector<int> v) { v.@get_allocator(); }"],
  ["unsupported-designator", "struct P { int x; }; void f(P p) { f({@.x = 1}); }"],
  ["templates-too-deep", "template <int N> int f() { return @f<N + 1>(); } int x = f<0>();"],
  ["templates-too-deep", "template <class T> struct A { @A<A<T>> a; }; A<int> x;"],
  [
    "too-many-instances",
    "template <long N> int f() { return f<2 * N>() + @f<2 * N + 1>(); } int x = f<1>();",
  ],
  ["copy-by-value", "struct A { @A(A other) {} };"],
  ["needs-too-deep", "struct A { A(int, A = @9) {} }; A a(1);"],
  ["no-overload", "double x = @max(1, 2.0);"],
  ["no-constructor", "struct P { P(int) {} }; P @p(1, 2);"],
  ["no-default-constructor", "struct P { P(int) {} }; P @all[2];"],
  ["no-default-constructor", "struct P { P(int) {} }; vector<P> @all(3);"],
  ["ambiguous", "int f(int); int f(long); int x = @f(1.0);"],
  ["deleted-function", "struct A { A() {} A(const A &) = delete; }; A a, b = @a;"],
  ["private-member", "class P { int x; }; int f(P p) { return @p.x; }"],
  ["private-member", "class P { P() {} }; P @p;"],
  ["const-object", "struct P { int f(); }; int g(const P &p) { return @p.f(); }"],
  [
    "const-object",
    "struct P { bool operator<(const P &); }; void f(priority_queue<P> &q) { @q.push({}); }",
  ],
  ["needs-object", "struct A { int x; static int f() { return @x; } };"],
  ["uncalled-method", "int f(vector<int> v) { return @v.size; }"],
  ["undeclared-member", "struct A { void f(); }; void A::@f() const {}"],
  ["not-class", "int a; int b = @a::x;"],
  ["bad-reference", "void f(int &x) { f(@1); }"],
  ["misplaced-reference", "void f(int @&a[2]) {}"],
  ["missing-initialiser", "void f() { int &@r; }"],
  ["cannot-deduce", "auto @both = {1, 2.5};"],
  ["template-arguments", "@vector v(2);"],
  ["misplaced-braces", "int x = 1 + @{2};"],
  ["not-range", "void f(int a[]) { for (int x : @a) {} }"],
  ["binding-count", "void f(pair<int, int> p) { auto [a, b, c] = @p; }"],
  ["jump-past-object", "void f(int n) { switch (n) { case 1: string s; @case 2:; } }"],
  ["jump-past-object", "void f() { @goto end; string s; end:; }"],
  ["no-conversion", "int f(string s) { return @s; }"],
  ["needs-cast", "int *p = @malloc(4);"],
  ["needs-cast", "enum Way { UP }; Way way = @1;"],
  ["missing-operator", "struct P {}; void f(P p) { @cout << p; }"],
  ["missing-operator", "struct P {}; void f(P *a) { @sort(a, a + 2); }"],
  ["stream-direction", "void f(int x) { @cin << x; }"],
  ["statement-expression", "void f(string s) { s = ({ @s; }); }"],
  ["no-hash", "void f(unordered_set<pair<int, int>> &s) { @s.count({1, 2}); }"],
  ["no-such-element", "int f(tuple<int, int> t) { return @get<2>(t); }"],
  ["cannot-jump", "void f(list<int> l) { @sort(l.begin(), l.end()); }"],
  ["object-to-variadic", 'void f(string s) { printf("%s", @s); }'],
  ["function-not-object", "struct A { int x; }; void f() { A a(); @a.x = 1; }"],
  ["not-deletable", "void f(int x) { delete @x; }"],
  ["undefined-static-member", "struct A { static int n; }; int f() { return @A::n; }"],
  ["undefined-function", "struct A { void f(); }; void g(A a) { @a.f(); }"],
  ["misspelt", "void f() { cout << @end1; }"],
  ["misspelt", "@sting name;"],
  ["misspelt", "void f() { @vectr<int> v; }"],
  ["misspelt-member", "void f(vector<int> v) { v.@pushback(1); }"],
  ["redefinition", "struct A { void f(int); void @f(const int); };"],
  ["bad-specifiers", "struct S { @long char count(); }; int f(S s) { return s.count(); }"],
  ["missing-return-value", "string f() { @return; }"],
  [
    "unchosen-function",
    "template <class T> bool up(T, T); void f(int *a) { sort(a, a + 2, @up); }",
  ],
  ["unchosen-function", "void g(int); void g(char); void (*p)(double) = @g;"],
  ["std-function", "void f() { @count++; }"],
  ["void-value", "void f() { cout << @f(); }"],
  ["const-assignment", "void f(const vector<int> &v) { @v.push_back(1); }"],
  ["string-for-character", 'char wall = @"#";'],
  ["expected-token", 'void f(int n) { cout << "n = "@ n; }'],
  ["expected-token", "void f() { cout << 1@ endl; }"],
  ["declared-argument", "void f(int n) { f(@int n); }"],
  ["type-as-object", "struct A { void f(); }; void g() { @A.f(); }"],
  ["unsupported-constexpr", "constexpr int far(int n) { return far(n + 1); } int a[@far(0)];"],
  ["not-constant", "int sq(int x) { return x * x; } int a[@sq(2)];"],
  ["not-constant", "int n; constexpr int more() { return n + 1; } int a[@more()];"],
  ["not-constant", "constexpr int SIZES[] = {2, 3}; int a[@SIZES[2]];"],
  ["not-constant", "constexpr int N = 2; int n; int a[@N + n];"],

  ["unsupported-keyword", "void f() @try {} catch (...) {}"],

  ["member-arguments", "struct A { vector<int> v(@10); };"],
  ["member-arguments", "const int N = 2; struct A { vector<int> v(@N, 0); };"],
  ["misspelt", "class A { @Public: int x; };"],
  ["expected-type", "struct A { void f(); }; @A::f() {}"],
  ["own-class-name", "struct A { void @A::f() {} };"],
  ["constructor-result", "struct A { @void A() {} };"],
  ["operator-operands", "struct A { bool @operator<(A a, A b); };"],
  ["default-not-last", "void @f(int a = 1, int b) {}"],
  ["declared-later", "void f(int *a) { @merge(a, 0, 1); } void merge(int *, int, int) {}"],
  ["missing-class-name", "struct A { int n; void f(); }; void @f() { n = 1; }"],
  ["undeclared", "void f() { @bitset[0] = 1; }"],
  ["std-function", "int f() { return @size - 1; }"],
  ["unsupported-std", "void f(int *a) { @sample(a, a + 2); }"],
  ["misspelt-member", "int f(vector<int> v) { return v.@length(); }"],
  ["string-plus-number", "string f(string s, int n) { return s + @n; }"],
  ["undeclared", "void @Nowhere::f() {}"],
  [
    "method-as-function",
    "struct A { bool up(int, int); void f(int *a) { sort(a, a + 2, @up); } };",
  ],
  ["unreadable", 'void f(int n) { cin >> @"n = " >> n; }'],
  ["unreadable", "void f(int n) { cin >> n >> @endl; }"],
];

function problemsInCpp(text: string) {
  return problemsIn([{ name: "main.cpp", text: `${text}\nint main() {}` }]);
}

describe("a mistake in C++ is one finding, at its place", () => {
  test.each(MISTAKES)("%s: %s", (problem, source) => {
    const expected = `3:${source.indexOf("@") + 1} ${problem}`;
    expect(problemsInCpp(HEAD + source.replace("@", ""))).toEqual([expected]);
  });

  test("a name of std that is used without std", () => {
    expect(problemsInCpp("#include <iostream>\nvoid f() { cout << 1; }")).toEqual([
      "2:12 missing-std",
    ]);
  });

  test.each(["<iostream.h>", '"iostream.h"', "<vector.h>"])("the old header %s", (name) => {
    expect(problemsInCpp(`#include ${name}`)).toEqual(["1:1 old-header"]);
  });

  test("a missing header of one's own is no old header", () => {
    expect(problemsInCpp('#include "stack.h"')).toEqual(["1:1 include-not-found"]);
  });

  test("a misspelt library function, with no header", () => {
    expect(problemsInCpp('void f() { pritnf("a"); }')).toEqual(["1:12 misspelt"]);
  });

  test("default arguments that double at each level", () => {
    const levels = Array.from(
      { length: 40 },
      (_, i) => `int f${i + 1}(int = f${i}(), int = f${i}());`,
    );
    const [finding] = problemsInCpp(`int f0(); ${levels.join("")} int x = f40();`);
    expect(finding).toMatch(/too-much-unwritten$/);
  });

  test("every problem of C++ has an example", () => {
    const shown = new Set([
      "missing-std",
      "too-much-unwritten",
      "old-header",
      ...LENIENCIES,
      ...MISTAKES.map(([problem]) => problem),
    ]);
    expect(
      Object.values(CPP_PROBLEMS)
        .flat()
        .filter((code) => !shown.has(code)),
    ).toEqual([]);
  });
});

describe("the library", () => {
  test("gives way to the user's own names, with a warning where g++ would not", () => {
    const own =
      "int count, left, next; struct stack { int top; }; stack s; int max(int a, int b) { return a; }";
    expect(problemsInCpp(`${HEAD}${own} int x = max(count, s.top);`)).toEqual([
      "3:51 std-clash?",
      "3:108 std-clash?",
    ]);
  });

  test("enters the program only as far as it is used, and hidden", () => {
    const text = `${HEAD}int main() { vector<int> v; v.push_back(1); }`;
    const { functions = [], statics } = compile([{ name: "main.cpp", text }]).program ?? {};
    const names = functions.map(({ name }) => name);
    expect(names).toContain("vector<int>::push_back");
    expect(names).not.toContain("vector<int>::erase");
    expect(functions.filter(({ isHidden }) => !isHidden).map(({ name }) => name)).toEqual(["main"]);
    expect(statics?.filter(({ name }) => name !== null)).toEqual([]);
  });
});

test.each([
  "priority_queue<int, vector<int>, greater<>> smallest;",
  "struct P { template <class T> T as() { return 1; } }; double f(P p) { return p.as<double>(); }",
  "[[nodiscard]] int f(int n) noexcept(true) { switch (n) { case 1: [[fallthrough]]; } return n; }",
  "void f(int x) { auto &&sum = x + 1; sum++; }",
  "void f(string s, vector<int> v) { s = {}; v = {}; }",
])("%s compiles", (source) => {
  expect(problemsInCpp(HEAD + source)).toEqual([]);
});

test("a C++ unit can call a C one", () => {
  const files = [
    { name: "main.cpp", text: 'extern "C" int twice(int);\nint main() { return twice(2); }' },
    { name: "twice.c", text: "int twice(int class) { return 2 * class; }" },
  ];
  expect(problemsIn(files)).toEqual([]);
});

test("braces nested deep inside one another are not tried in every way", () => {
  const type = `${"vector<".repeat(12)}int${">".repeat(12)}`;
  expect(problemsInCpp(`${HEAD}${type} v = ${"{".repeat(40)}${"}".repeat(40)};`)).toHaveLength(1);
});
