// Apart from the package's index, so that the page loads it only when it marks.
export { caseSetOf, examOf, type CaseSet } from "./case-set";
export { readCases } from "./cases";
export { readClass } from "./class";
export type { Twice } from "./copies";
export { folderAt, type Decoder, type Entry } from "./entries";
export { CannotRead, type Unreadable } from "./problem";
export { studentWith, type Person, type Student } from "./student";
export type { Submission } from "./submission";
export { CODE_PAGES, loadZipLibrary } from "./zip";
