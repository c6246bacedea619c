import { describe, expect, test } from "vitest";
import handIn from "../stored/fixtures/2-hand-in.mazestep?raw";
import { decoderOf, folder, latin1, patched, zip, type Files } from "../testing/exports";
import { readClass } from "./class";

const program = (tag: string) => `int main(void) {} // ${tag}`;
const [A, B, C] = ["a", "b", "c"].map(program);
const UTF_8 = decoderOf("UTF-8");

async function read(files: Files, decoder = UTF_8, codePage?: string) {
  const students = await readClass(folder(files), codePage);
  if ("reason" in students) throw new Error(students.reason);
  return Promise.all(
    students.map(async (one) => ({ ...one.person, ...(await one.read(decoder)) })),
  );
}

/** For each student: the names of the files with their tags, or the problem. */
async function rows(files: Files, decoder = UTF_8, codePage?: string) {
  const all = (await read(files, decoder, codePage)).map(({ name, work }) => [
    name,
    "reason" in work
      ? work.reason
      : work.files.map((file) => file.name + (/ \/\/( .*)$/.exec(file.text)?.[1] ?? "")).join(", "),
  ]);
  expect(new Set(all.map(([name]) => name)).size).toBe(all.length);
  return Object.fromEntries(all);
}

const inside = (name: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]));
const JUNK = { "__MACOSX/x/._main.c": "\0", ".DS_Store": "\0", "Thumbs.db": "\0" };

describe.each<[string, (files: Files) => Files]>([
  ["a folder", (files) => ({ ...files, ...JUNK })],
  ["a zip", (files) => ({ "class.zip": zip(files) })],
  [
    "a zip of a folder",
    (files) => ({ "a.zip": zip({ "b/": "", ...inside("b", files), ...JUNK }) }),
  ],
  ["a zip in a zip", (files) => ({ "a.zip": zip({ "b.zip": zip(files) }) })],
])("as %s", (_form, packed) => {
  test("Moodle's folders", async () => {
    const files = {
      "张 三_11_assignsubmission_file/main.c": A,
      "张 三_11_assignsubmission_onlinetext/onlinetext.html": "<p>Here it is.</p>",
      "Li Wei_12_assignsubmission_file_/src/a.c": B,
      "Li Wei_13_assignsubmission_file/work.zip": zip({ "work/b.c": C }),
      "Zoe\u0308_O_14_assignsubmission_file/": "",
    };
    expect(await rows(packed(files))).toEqual({
      "张 三": "main.c a",
      "Li Wei (12)": "a.c b",
      "Li Wei (13)": "b.c c",
      Zoë_O: "empty",
    });
  });

  test("Moodle's flat files", async () => {
    const files = {
      "Ада_1_assignsubmission_file_main.c": A,
      "Ада_1_assignsubmission_file_util.h": "",
      "Bo_2_assignsubmission_file_2024001.mazestep": handIn,
      "Cy_3_assignsubmission_file_answer.docx": "PK",
    };
    expect(await rows(packed(files))).toEqual({
      Ада: "main.c a, util.h",
      Bo: "main.c",
      Cy: "not-source",
    });
  });

  test("Canvas, with the names of headers restored", async () => {
    const files = {
      "lovelaceada_LATE_7_100_main-1.c": `#include "util.h"\n${A}`,
      "lovelaceada_LATE_7_101_util-1.h": "",
      "lovelaceada_LATE_7_90_main.c": C,
      "libo_8_102_my_lab.c": `#include "lab-1.h"\n${B}`,
      "libo_8_103_lab-1.h": "",
      "_9_104_main.c": C,
    };
    expect(await rows(packed(files))).toEqual({
      lovelaceada: "main.c a, util.h",
      libo: "my_lab.c b, lab-1.h",
      9: "main.c c",
    });
    expect((await read(packed(files))).find(({ id }) => id === "7")).toMatchObject({
      isLate: true,
      twice: {
        marked: ["lovelaceada_LATE_7_100_main-1.c"],
        passedOver: ["lovelaceada_LATE_7_90_main.c"],
      },
    });
  });

  test("GitHub Classroom", async () => {
    const files = {
      "quick-sort-ada-l/.git/HEAD": "",
      "quick-sort-ada-l/main.c": A,
      "quick-sort-al/.git/x.c": C,
      "quick-sort-al/src/main.c": B,
      "quick-sort-cy/.git/HEAD": "",
    };
    expect(await rows(packed(files))).toEqual({ "ada-l": "main.c a", al: "main.c b", cy: "empty" });
  });

  test("mail, where the latest hand-in counts", async () => {
    const files = {
      "ada (1).c": A,
      "ada.c": C,
      "ada.docx": "PK",
      "bo.zip": zip({ "main.c": C }),
      "bo/main.c": B,
      "cy.c": C,
      "cy.h": "",
      "di.rar": "Rar!",
      "ed.zip": zip({ "main.c": A }).slice(0, 50),
      "flo.c": latin1(program("\xd5\xc5")),
      "gus/": "",
      "pupil (1).c": A,
      "pupil (2).c": B,
    };
    expect(await rows(packed(files))).toEqual({
      ada: "ada.c a",
      bo: "main.c b",
      cy: "cy.c c, cy.h",
      di: "archive",
      ed: "damaged",
      flo: "encoding",
      gus: "empty",
      "pupil (1)": "pupil.c a",
      "pupil (2)": "pupil.c b",
    });
    expect((await read(packed(files))).flatMap(({ twice }) => twice ?? [])).toEqual([
      { marked: ["ada (1).c"], passedOver: ["ada.c"] },
      { marked: ["bo"], passedOver: ["bo.zip"] },
    ]);
  });
});

test("names that only look like Canvas's keep their students apart", async () => {
  const files = { "lab_3_2024001_ada.c": A, "lab_3_2024002_bo.c": B };
  expect(Object.keys(await rows(files))).toEqual(["lab_3_2024001_ada", "lab_3_2024002_bo"]);
});

test("a class of one is not split into its files, and a report is not taken for a part", async () => {
  expect(await rows({ "ada/main.c": A, "ada/util.c": "" })).toEqual({ ada: "main.c a, util.c" });
  expect(await rows({ "hw/ada.c": A, "hw/bo.pdf": "" })).toEqual({
    ada: "ada.c a",
    bo: "not-source",
  });
});

test.each([
  ["GBK", "张三", "\xd5\xc5\xc8\xfd"],
  // The second byte of each of these is a backslash.
  ["Big5", "許功", "\xb3\x5c\xa5\x5c"],
  ["Shift_JIS", "能十", "\x94\x5c\x8f\x5c"],
  ["CP437", "Müll", "M\x81ll"],
])("a zip with names in %s is refused until that is said", async (codePage, name, bytes) => {
  const files = { "a.zip": patched(zip({ "NAME.c": A, "bo.c": B }), "NAME", bytes) };
  expect(await readClass(folder(files))).toMatchObject({ reason: "name-encoding" });
  expect(await rows(files, UTF_8, codePage)).toEqual({ [name]: `${name}.c a`, bo: "bo.c b" });
});

test("a student's zip has its names in the encoding of the work, and spoils no other", async () => {
  const own = patched(zip({ "XX.c": latin1(program("\xd5\xc5")) }), "XX", "\xd5\xbb");
  const files = { "ada.zip": own, "bo.c": B };
  expect(await rows(files)).toEqual({ ada: "encoding", bo: "bo.c b" });
  expect(await rows(files, decoderOf("GBK"))).toEqual({ ada: "栈.c 张", bo: "bo.c b" });
});

test("a zip past a limit spoils only its own row", async () => {
  const nested = (depth: number): Uint8Array =>
    zip(depth > 1 ? { "a.zip": nested(depth - 1) } : { "a.c": A });
  const many = (count: number, end: string) =>
    zip(Object.fromEntries(Array.from({ length: count }, (_, i) => [i + end, ""])));
  const length = "\x11\x11\x01\x00";
  const honest = zip({ "a.c": " ".repeat(0x11111) });
  expect(
    await rows({
      "deep.zip": nested(4),
      "fine.zip": nested(3),
      "huge.zip": patched(honest, length, "\x00\x00\x00\x40"),
      "liar.zip": patched(honest, length, "\x10\x00\x00\x00"),
      "many.zip": many(201, ".c"),
      "more.zip": many(10_001, "/"),
    }),
  ).toEqual({
    deep: "too-deep",
    fine: "a.c a",
    huge: "too-large",
    liar: "damaged",
    many: "too-many",
    more: "too-many",
  });
});

test.each([
  ["no-students", JUNK],
  ["no-students", { "class.zip": zip({}) }],
  ["damaged", { "class.zip": "no zip" }],
])("a class is refused: %s", async (reason, files) => {
  expect(await readClass(folder(files))).toMatchObject({ reason });
});
