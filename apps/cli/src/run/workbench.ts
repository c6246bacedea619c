import { setImmediate } from "node:timers/promises";
import { Workbench } from "@mazestep/workbench";

export function createWorkbench(): Workbench {
  return new Workbench(() => setImmediate());
}
