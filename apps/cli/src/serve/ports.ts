import { UsageError } from "../usage-error";
import { serveAt, urlOf, type Refusal, type Serving } from "./server";

const REASONS: Record<Refusal, string> = {
  taken: "is taken by another program",
  reserved: "is reserved by the system",
};

const REMEDIES: Record<Refusal, string> = {
  taken: "close that program and start mazestep again",
  reserved: "start mazestep again once the port is free; restarting the computer may free it",
};

/** Serves at the first of `ports` that can be had. `notes` say what the user may not expect. */
export async function serveAtFirst(
  ports: readonly number[],
  folder: string,
): Promise<Serving & { readonly notes: string[] }> {
  const refused: { port: number; why: Refusal }[] = [];
  for (const port of ports) {
    const outcome = await serveAt(port, folder);
    if (typeof outcome === "string") {
      refused.push({ port, why: outcome });
      continue;
    }
    const notes = refused.map(whereDraftsAre);
    if (!outcome.server) notes.push("mazestep is already running at this address.");
    return { ...outcome, notes };
  }
  const [{ port, why }] = refused;
  throw new UsageError(`Port ${port} ${REASONS[why]}. Give another with --port, or leave it out.`);
}

function whereDraftsAre({ port, why }: { port: number; why: Refusal }): string {
  return (
    `Port ${port} ${REASONS[why]}. Your browser keeps drafts by address, so those that you made ` +
    `at ${urlOf(port)} do not show here. They are not lost. To see them, ${REMEDIES[why]}.`
  );
}
