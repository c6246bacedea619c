import { expect, test } from "./classroom";
import { dropFiles, openProgram } from "./programs";
import { downloadBy, savedFromShare, sharedFragment } from "./sharing";

const SOLUTION = `#include <stdio.h>
int sum(int n) {
  return n == 0 ? 0 : sum(n - 1) + n; // secret
}
int main(void) {
  int n;
  scanf("%d", &n);
  printf("%d\\n", sum(n));
}
`;

test("a teacher makes an assignment, and a student checks it and hands it in", async ({
  classroom,
  page,
}) => {
  const dialog = page.getByRole("dialog");
  const strip = page.getByRole("region", { name: "Assignment", exact: true });
  await classroom.open();
  await openProgram(classroom, { "sum.c": SOLUTION });

  await test.step("it can be made in Present, and the solution gives the expected outputs", async () => {
    await classroom.button("Present").click();
    await classroom.choose("Learn", "Make an assignment");
    await dialog.getByLabel("Task").fill("Add up 1 to `n`.");
    await dialog.getByLabel("Must recurse", { exact: true }).check();
    await classroom.expectAccessible();
    await classroom.button("Next: cases").click();
    await dialog.getByLabel("Input").fill("4");
    await classroom.button("Add a case").click();
    await dialog.getByLabel("Input").last().fill("777");
    await dialog.getByLabel("Hidden").last().check();
    await expect(dialog.getByLabel("Expected output").last()).toHaveValue("302253\n");
    await classroom.button("Close").click();
    await classroom.button("Leave").click();
  });

  const link = await sharedFragment(page);
  const students = await savedFromShare(page, "Save the students’ copy");
  const teachers = await savedFromShare(page, "Save the teacher’s copy");
  expect(String(students.bytes)).not.toMatch(/secret|777|302253/);
  expect([teachers.name, String(teachers.bytes)]).toEqual([
    "sum-SOLUTION.mazestep",
    expect.stringMatching(/secret[^]*302253/),
  ]);

  await test.step("Share leaves the preview, and gives the same link", async () => {
    await classroom.button("Preview").click();
    await classroom.replace("// TODO", "// tried");
    await classroom.button("Share").click();
    await expect(dialog.getByRole("textbox", { name: "Link" })).toHaveValue(RegExp(`#${link}$`));
  });

  await test.step("a student is held to the rule, and hands in", async () => {
    await classroom.open(link);
    await expect(strip).toContainText("Add up 1 to n. sum must use recursion.");
    await expect(classroom.editor).not.toContainText("secret");
    await classroom.replace("return 0;", "return n * (n + 1) / 2;");
    await classroom.button("Check").click();
    await expect(strip.getByRole("status")).toContainText("The output is right, but sum must");
    await classroom.replace("n * (n + 1) / 2", "n ? n + sum(n - 1) : 0");
    await classroom.button("Hand in").click();
    await expect(dialog).toContainText("✓ Right on the one case");
    await dialog.getByLabel("Your student ID").fill("2024001");
    const { name, bytes } = await downloadBy(classroom.button("Save the file"));
    expect(name).toBe("2024001.mazestep");
    await classroom.follow("lesson=shortest-route");
    await dropFiles(page, { [name]: bytes });
    await expect(classroom.editor).toContainText("n + sum(n - 1)");
  });
});
