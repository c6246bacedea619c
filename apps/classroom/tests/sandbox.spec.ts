import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./classroom";

const SANDBOXES = {
  "as course systems set it":
    "allow-scripts allow-same-origin allow-forms allow-popups allow-downloads",
  "that allows only scripts": "allow-scripts",
};

// The browser logs what a sandbox refuses, so these do without the fixture that forbids that.
for (const [name, sandbox] of Object.entries(SANDBOXES))
  test(`an iframe with a sandbox ${name} steps and takes an edit`, async ({ page, url }) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const course = test.info().outputPath("course.html");
    writeFileSync(
      course,
      `<iframe sandbox="${sandbox}" src="${url}#embed=1&move=47" width="100%" height="640"></iframe>`,
    );
    await page.goto(pathToFileURL(course).href);
    const frame = page.frameLocator("iframe");
    const output = frame.getByRole("group", { name: "Output" });
    await expect(output).toContainText("exit: (3,6)");
    await frame.getByRole("button", { name: "End", exact: true }).click();
    await expect(frame.locator(".stories")).toContainText("has ended");

    await frame.locator(".view-line").first().waitFor();
    await frame.locator(".monaco-editor").click();
    await page.keyboard.press("Control+End");
    await page.keyboard.type("int oops = missing;");
    await expect(frame.locator(".stories")).toContainText("missing");
    expect(errors).toEqual([]);
  });
