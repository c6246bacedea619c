import { expect, test } from "vitest";
import { programOf } from "../testing/compiling";
import { typeName } from "./type-name";

test.each([
  ["long unsigned int x", "unsigned long"],
  ["const char *const x", "const char *const"],
  ["int x[2][3]", "int[2][3]"],
  ["int *x[2]", "int *[2]"],
  ["int (*x)[2]", "int (*)[2]"],
  ["struct Node **x", "struct Node **"],
  ["enum Way { UP } x", "enum Way"],
  ["typedef struct { int row; } Cell; Cell *x", "Cell *"],
])("%s is a %s", (declaration, name) => {
  expect(typeName(programOf(`${declaration}; int main(void) {}`).statics[0].type)).toBe(name);
});
