import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { UsageError } from "./usage-error";

/** Found from the built command, in a checkout and in the package alike. */
export function pageFolder(): string {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ "../../classroom/dist", import.meta.url));
  if (!existsSync(folder)) throw new UsageError("The page has not been built. Run npm run build.");
  return folder;
}
