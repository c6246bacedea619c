import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get, Server, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { serveAtFirst } from "./ports";

const folder = mkdtempSync(join(tmpdir(), "mazestep-"));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "index.html"), "<title>mazestep</title>");
writeFileSync(join(folder, "large.js"), new Uint8Array(1 << 25));

function closeAfterwards(server: Server | null) {
  onTestFinished(() => void server?.close().closeAllConnections());
}

async function serve(...ports: number[]) {
  const serving = await serveAtFirst(ports, folder);
  closeAfterwards(serving.server);
  return serving;
}

async function portOfAnother(answer: RequestListener) {
  const server = createServer(answer);
  closeAfterwards(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

test.each([
  ["bytes=5-2", 416, ""],
  ["bytes=99-", 416, ""],
  ["bytes=1-5", 206, "title"],
  ["nonsense", 200, "<title>mazestep</title>"],
])("the range %s gets the status %i", async (range, status, body) => {
  const response = await fetch((await serve(0)).url, { headers: { range } });
  expect([response.status, await response.text()]).toEqual([status, body]);
});

test.runIf(existsSync("/proc/self/fd"))("an aborted download closes its file", async () => {
  const isLarge = (descriptor: string) => {
    const link = join("/proc/self/fd", descriptor);
    return existsSync(link) && readlinkSync(link).endsWith("large.js");
  };
  const openCount = () => readdirSync("/proc/self/fd").filter(isLarge).length;
  const request = get(`${(await serve(0)).url}large.js`);
  await once(request, "response");
  expect(openCount()).toBe(1);
  request.destroy();
  await expect.poll(openCount, { timeout: 20_000 }).toBe(0);
});

test("a port that mazestep holds is used as it is", async () => {
  const { url } = await serve(0);
  expect(await serve(Number(new URL(url).port), 0)).toMatchObject({ url, server: null });
});

test.each<[string, RequestListener]>([
  ["another page", (_, response) => response.end("<title>other</title>")],
  ["an endless page", (_, response) => response.write("<title>mazestep</title>")],
  ["nothing", (request) => request.destroy()],
])(
  "where a port answers with %s, the next is used, and it says where the drafts are",
  async (_, answer) => {
    const port = await portOfAnother(answer);
    const { server, notes } = await serve(port, 0);
    expect(server?.listening).toBe(true);
    expect(notes).toEqual([expect.stringMatching(`is taken.*drafts.*http://127.0.0.1:${port}/`)]);
    await expect(serve(port)).rejects.toThrow(`Port ${port} is taken`);
  },
);

test("a reserved port is passed over too", async () => {
  const port = await portOfAnother(() => {});
  const listen = vi.spyOn(Server.prototype, "listen").mockImplementationOnce(() => {
    throw Object.assign(new Error("listen EACCES"), { code: "EACCES" });
  });
  onTestFinished(() => listen.mockRestore());
  const { server, notes } = await serve(port, 0);
  expect(server?.listening).toBe(true);
  expect(notes).toEqual([expect.stringContaining(`Port ${port} is reserved`)]);
});
