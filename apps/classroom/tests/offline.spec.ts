import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Classroom, CLI, expect, test } from "./classroom";
import { savedFromShare, sharedFragment, signLesson } from "./sharing";

test("the offline file does everything with no request, and so does its own download", async ({
  classroom,
  page,
  context,
}, testInfo) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await context.setOffline(true);
  const files = ["written.html", "downloaded.html"].map((name) => testInfo.outputPath(name));
  execFileSync(process.execPath, [CLI, "offline", files[0]]);

  for (const [index, file] of files.entries()) {
    const offline = new Classroom(classroom.page, pathToFileURL(file).href);
    await offline.open("variant=alias&move=47");
    // The colour needs the terminal, which the hosted page loads later.
    await signLesson(offline, `\\033[32mcopy${index}`);
    await expect(page.getByText(`copy${index}: (3,6)`)).toBeVisible();
    const fragment = await sharedFragment(page);
    await offline.button("Reset").click();
    await offline.open(fragment);
    await expect(page.getByText(`copy${index}: (3,6)`)).toBeVisible();
    expect((await savedFromShare(page, "Maze: save as PNG")).bytes.length).toBeGreaterThan(10_000);
    const { bytes } = await savedFromShare(page, "Download mazestep.html");
    expect(String(bytes)).not.toContain(`copy${index}: `);
    writeFileSync(files[1], bytes);
  }
  const outside = requests
    .filter((url) => !/^(?:blob|data):/.test(url))
    .map((url) => url.split("#")[0]);
  expect([...new Set(outside)]).toEqual(files.map((file) => pathToFileURL(file).href));
});

test("the hosted page works under a sub-path, and offers the offline file", async ({
  classroom,
  page,
  url,
}) => {
  const nested = `${url}course/2/maze/`;
  await page.route("**/*", async (route) => {
    const asked = route.request().url();
    if (!asked.startsWith(nested)) return route.abort();
    await route.fulfill({ response: await route.fetch({ url: asked.replace(nested, url) }) });
  });
  const hosted = new Classroom(classroom.page, nested);
  await hosted.open("move=47");
  await signLesson(hosted, "nested");
  await hosted.open(await sharedFragment(page));
  await expect(page.getByText("nested: (3,6)")).toBeVisible();

  // A download does not go through the route above.
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await classroom.open();
  const { bytes } = await savedFromShare(page, "Download mazestep.html");
  expect(bytes.equals(readFileSync(new URL("../dist/mazestep.html", import.meta.url)))).toBe(true);
});
