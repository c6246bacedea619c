import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { CLI, mazestep } from "../testing/mazestep";

test("it serves the page on loopback and nothing beside it, and a second start gives the same address", async () => {
  const server = spawn(process.execPath, [CLI, "--port", "0", "--no-open"]);
  onTestFinished(() => void server.kill());
  const url = new URL(String((await once(server.stdout, "data"))[0]));

  expect(url.hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain("<title>mazestep</title>");
  expect((await fetch(`${url}..%2fpackage.json`)).status).toBe(403);
  expect(mazestep(["serve", "--port", url.port, "--no-open"])).toMatchObject({
    status: 0,
    stdout: `${url}\n`,
    stderr: expect.stringContaining("already running"),
  });
});
