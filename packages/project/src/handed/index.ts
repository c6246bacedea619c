// Apart from the package's index, so that the page loads the reading of zips only when it marks.
export { caseSetOf, examOf, readCases, type CaseSet } from "./cases";
export { opened, type Decode, type Entry, type Unreadable } from "./entries";
export { readSubmission, type Submission } from "./submission";
