import type { Recording, Work } from "@mazestep/recorder";
import type { Binding } from "../binding";
export function* propose(_: Recording): Work<Binding | null> {
  return null;
}
