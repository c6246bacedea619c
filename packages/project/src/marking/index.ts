// The page and the command line mark with this, so they give the same marks.
export { csvOf } from "./csv";
export { groupsOf, type CaseMark, type Group, type Mark } from "./mark";
export { ExaminerPool, type ExaminerThread } from "./pool";
export { markOf, solved, type Marking } from "./marking";
