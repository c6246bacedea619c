import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import serveStatic from "serve-static";

const LOOPBACK = "127.0.0.1";

/** Every release's page has this, and is far smaller. */
const TITLE = "<title>mazestep</title>";
const MAX_PAGE_BYTES = 1 << 16;
const ANSWER_MS = 3000;

/** Windows keeps ranges of ports for itself, and other systems keep the low ones. */
const REFUSALS: Partial<Record<string, Refusal>> = { EADDRINUSE: "taken", EACCES: "reserved" };

export type Refusal = "taken" | "reserved";

export interface Serving {
  readonly url: string;
  /** Null if another mazestep was serving there already. */
  readonly server: Server | null;
}

export const urlOf = (port: number): string => `http://${LOOPBACK}:${port}/`;

/** Sees to it that the page is served at `port`, or says why it cannot be. */
export async function serveAt(port: number, folder: string): Promise<Serving | Refusal> {
  const serve = serveStatic(folder, { fallthrough: false });
  const server = createServer((request, response) =>
    serve(request, response, (error) => {
      if (response.headersSent) return void response.destroy();
      // They describe the file, which is not being sent.
      for (const name of response.getHeaderNames()) response.removeHeader(name);
      response.writeHead(error?.status ?? 404, error?.headers).end();
    }),
  );
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return { url: urlOf((server.address() as AddressInfo).port), server };
  } catch (error) {
    const refusal = REFUSALS[(error as NodeJS.ErrnoException).code ?? ""];
    if (refusal === undefined) throw error;
    const url = urlOf(port);
    return refusal === "taken" && (await isMazestep(url)) ? { url, server: null } : refusal;
  }
}

async function isMazestep(url: string): Promise<boolean> {
  try {
    const response = await fetch(url, {
      redirect: "error",
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    const isSmall = Number(response.headers.get("content-length") ?? Infinity) <= MAX_PAGE_BYTES;
    if (isSmall) return (await response.text()).includes(TITLE);
    await response.body?.cancel();
    return false;
  } catch {
    return false;
  }
}
