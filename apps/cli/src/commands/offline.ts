import { copyFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { pageFolder } from "../page";
import { say } from "../streams";

export function addOffline(program: Command): void {
  program
    .command("offline")
    .description("write the whole page as one file that needs no network")
    .argument("<file.html>", "where to write it")
    .action((file: string) => {
      copyFileSync(join(pageFolder(), "mazestep.html"), file);
      say(`Wrote ${file}. Open it in a browser.`);
    });
}
