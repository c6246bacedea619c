import { compile, loadCodec } from "@mazestep/compiler";
import { expect, test } from "vitest";
import { runC, runWithGcc } from "./testing/run";

const program = (word: string) => [
  {
    name: "main.c",
    text: `#include <stdio.h>
      #include <string.h>
      #define QUOTE(x) #x
      void dump(const char *s) {
        printf("%s %zu:", s, strlen(s));
        for (; *s; s++) printf(" %d", *s);
        puts("");
      }
      int main(void) {
        char literal[] = "${word}", typed[40], stored[40];
        scanf("%s", typed);
        FILE *f = fopen("words.txt", "r");
        fscanf(f, "%s", stored);
        fclose(f);
        dump(literal), dump(typed), dump(stored), dump(QUOTE("${word}"));
        for (int i = 0; literal[i]; i++) putchar(literal[i]);
        printf("[%12s] %zu %d %zu\\n", literal, sizeof literal, '${word[0]}', strlen("\\u8ff7"));
      }`,
  },
  { name: "words.txt", text: `${word}\n` },
];

test.each([
  ["GBK", "迷宫■　→€"],
  ["gb18030", "迷宫✓😀"],
  ["Big5", "迷宮十■"],
  ["Windows-1252", "éß"],
  ["shift_jis", "迷路ｱ"],
  ["koi8-r", "путь"],
])("a program in %s has that encoding's bytes, as under gcc", async (encoding, word) => {
  await loadCodec(encoding);
  const [files, input] = [program(word), `${word}\n`];
  const { stdout, findings } = runC(files, { encoding, input });
  expect(stdout).toBe(runWithGcc(files, ["-w"], input, encoding).stdout);
  expect(findings).toEqual([]);
});

test("a program in UTF-16 has strings in UTF-8", async () => {
  await loadCodec("UTF-16LE");
  const [files, input] = [program("迷宫"), "迷宫\n"];
  expect(runC(files, { encoding: "UTF-16LE", input })).toEqual(runC(files, { input }));
});

test("a character that the encoding lacks is an error in a literal, and fine in a comment", async () => {
  await loadCodec("Big5");
  const text = `// 宫\nchar *s = "迷宫";\nint main(void) {}`;
  expect(compile([{ name: "main.c", text }], { encoding: "Big5" }).findings).toMatchObject([
    { problem: "not-in-encoding", at: { line: 2 }, details: { character: "宫", encoding: "Big5" } },
  ]);
});

test("a finding quotes the program's text decoded", async () => {
  await loadCodec("GBK");
  const text = `#include <assert.h>\nint main(void) { assert(!"迷宫"); }`;
  expect(runC(text, { encoding: "GBK" }).findings).toMatchObject([{ expression: '!"迷宫"' }]);
});
