import { EXTENSION, writeFile } from "@mazestep/project";
import { useMaterial } from "../project/material";
import { safeFileName } from "./file-name";
import { snapshotNow } from "./snapshot";

/** The student's project under their ID. Null if the ID is blank, or this is no student's copy. */
export function handInNow(id: string): { name: string; text: string } | null {
  const { assignment, isStudentsCopy } = useMaterial();
  const student = id.trim();
  if (!assignment || !isStudentsCopy || student === "") return null;
  // What stands beside the program is not the student's answer.
  const snapshot = { ...snapshotNow(), partner: undefined, shown: undefined };
  const settings = { ...snapshot.settings, assignment: { ...assignment, student } };
  return { name: safeFileName(student) + EXTENSION, text: writeFile({ ...snapshot, settings }) };
}
