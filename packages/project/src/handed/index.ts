// Apart from the package's index, so that the page loads it only when it marks.
export { caseSetOf, examOf, readCases, type CaseSet } from "./cases";
export { readClass } from "./class";
export type { Twice } from "./copies";
export { CannotRead, folderAt } from "./entries";
export type { Decoder, Entry, Unreadable } from "./entries";
export { MAX_ENTRIES } from "./limits";
export { studentWith, type Person, type Student } from "./student";
export type { Submission } from "./submission";
export { chineseName, loadZipLibrary } from "./zip";
