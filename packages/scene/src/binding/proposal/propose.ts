import type { Recording, Work } from "@mazestep/recorder";
import { recordTo } from "../../search/waiting";
import type { Binding } from "../binding";

export function* propose(recording: Recording): Work<Binding | null> {
  yield* recordTo(recording, 1);
  return null;
}
