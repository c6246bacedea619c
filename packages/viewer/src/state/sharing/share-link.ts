import { writeLink, type Snapshot } from "@mazestep/project";
import { useMaterial } from "../project/material";
import { modesNow } from "./modes";

/** The address of `sharedNow`'s project as a page of its own, in the modes that are on now. */
export function linkTo(shared: Snapshot): string {
  const parameters = new URLSearchParams(modesNow());
  // Whoever follows it is not at the teacher's projector. The plan would open another project.
  for (const name of ["embed", "present", "plan"]) parameters.delete(name);
  if (useMaterial().isTeachersCopy) for (const name of ["walk", "predict"]) parameters.delete(name);
  // The project comes last, so that a link that is cut off anywhere is noticed.
  parameters.set("link", writeLink(shared));
  return new URL(`#${parameters}`, location.href).href;
}
