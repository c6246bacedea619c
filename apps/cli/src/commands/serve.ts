import type { Command } from "commander";
import open from "open";
import { integerFrom } from "../options/numbers";
import { pageFolder } from "../page";
import { say, warn } from "../streams";
import { UsageError } from "../usage-error";

/** The browser keeps drafts per port, so the spare ones are fixed too. The last is any port. */
const PORTS = [4747, 14747, 24747, 0];

export function addServe(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description("serve the page on this computer and open it")
    .option(
      "--port <n>",
      `the port, or 0 for any (default: ${PORTS[0]}, or another if that is taken)`,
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
      // The other commands start sooner without a web server.
      const { serveAtFirst } = await import("../serve/ports");
      const ports = options.port === undefined ? PORTS : [options.port];
      const { url, notes } = await serveAtFirst(ports, pageFolder());
      say(url);
      notes.forEach(warn);
      if (options.open) await openBrowser(url);
    });
}

async function openBrowser(url: string): Promise<void> {
  const advise = (): void => warn("No browser could be opened. Open the address above in one.");
  await open(url).then((child) => child.on("error", advise), advise);
}
