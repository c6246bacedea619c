import { expect, test } from "./classroom";
import { openProgram } from "./programs";

test("dropped files open as a program, and run", async ({ classroom, page }) => {
  await openProgram(classroom, {
    "twice.h": "int twice(int n) { return 2 * n; }\r\n",
    "main.c": '#include <stdio.h>\n#include "twice.h"\nint main() { printf("%d!", twice(21)); }',
  });
  await classroom.button("End").click();
  await expect(page.getByText("42!")).toBeVisible();
});
