import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Command } from "commander";
import open from "open";
import sirv from "sirv";
import { integerFrom } from "../options/numbers";
import { pageFolder } from "../page";
import { UsageError } from "../usage-error";

/** The browser keeps drafts per port, so the usual one is fixed. */
const USUAL_PORT = 4747;
const LOOPBACK = "127.0.0.1";

export function addServe(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description("serve the page on this computer and open it")
    .option(
      "--port <n>",
      `the port, or 0 for any (default: ${USUAL_PORT}, or any if that is taken)`,
      integerFrom(0, 65535),
    )
    .option("--no-open", "only print the address")
    .allowExcessArguments()
    .action(async (options: { port?: number; open: boolean }, { args }: Command) => {
      // Being the default, it is also given every word that is no command.
      if (args.length > 0) {
        const names = program.commands.map((command) => command.name()).join(", ");
        throw new UsageError(`There is no command called ${args[0]}. Choose from: ${names}.`);
      }
      const port =
        (await listen(options.port ?? USUAL_PORT)) ??
        (options.port === undefined ? await listen(0) : null);
      if (port === null)
        throw new UsageError(
          `Port ${options.port} is taken. Give another with --port, or leave it out.`,
        );
      const url = `http://${LOOPBACK}:${port}/`;
      console.log(url);
      if (options.open) await openBrowser(url);
    });
}

/** Null if the port is taken. */
async function listen(port: number): Promise<number | null> {
  const server = createServer(sirv(pageFolder(), { dev: true, etag: true }));
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return null;
    throw error;
  }
}

async function openBrowser(url: string): Promise<void> {
  const advise = (): void =>
    console.error("No browser could be opened. Open the address above in one.");
  await open(url).then((child) => child.on("error", advise), advise);
}
