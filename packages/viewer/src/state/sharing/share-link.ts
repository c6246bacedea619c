import { writeLink } from "@mazestep/project";
import { modesNow } from "./modes";
import { snapshotNow } from "./snapshot";

/** The address of what is open now, as a page of its own. */
export function linkNow(): string {
  const parameters = new URLSearchParams(modesNow());
  // Whoever follows it is not at the teacher's projector. The plan would open another project.
  for (const name of ["embed", "present", "plan"]) parameters.delete(name);
  // The project comes last, so that a link that is cut off anywhere is noticed.
  parameters.set("link", writeLink(snapshotNow()));
  return new URL(`#${parameters}`, location.href).href;
}
