import { ENCODINGS, type Encoding } from "@mazestep/project";
import { loadZipLibrary, readClass } from "@mazestep/project/handed";
import type { CaseSet, Decoder, Student, Unreadable } from "@mazestep/project/handed";
import { groupsOf, ExaminerPool, markOf, solved } from "@mazestep/project/marking";
import type { Group, Mark, ExaminerThread } from "@mazestep/project/marking";
import { shallowReactive } from "vue";
import { latePart } from "../../ui/late-parts";
import type { Delivery } from "../programs/arrivals";
import { decoderOf, entriesOf } from "./entries";

/** Each thread holds an engine of its own, so more would cost memory and gain little. */
const MAX_THREADS = 8;

const fetchZipLibrary = latePart(loadZipLibrary);

interface Progress {
  readonly job: "reading" | "marking" | "hinting";
  readonly done: number;
  readonly count: number;
}

/** The marking of one class. It can be stopped, and goes on from there. */
export class Sitting {
  readonly state = shallowReactive({
    /** Null while nothing runs. */
    progress: null as Progress | null,
    students: [] as readonly Student[],
    /** Why nobody can be marked: the class cannot be read, or the solution fails. */
    problem: null as Unreadable | { readonly flawed: Mark } | null,
    isStopped: false,
    /** What the teacher chose for the work that is not UTF-8. */
    encoding: ENCODINGS[0] as Encoding,
  });
  /** With the solution's outputs, once those are known. */
  set: CaseSet;
  private readonly made = shallowReactive(new Map<Student, Mark>());
  private readonly misread = new Set<Student>();
  private pool: ExaminerPool | null = null;

  constructor(
    readonly teacher: string,
    readonly given: CaseSet,
    readonly delivery: Delivery,
    private readonly hire: () => ExaminerThread,
    /** What the teacher chose for a zip whose names are not Unicode. */
    readonly codePage?: string,
  ) {
    this.set = given;
  }

  /** In the order of the class. */
  get marks(): Mark[] {
    return this.state.students.flatMap((student) => this.made.get(student) ?? []);
  }

  decoderFor(student: Student): Decoder {
    return decoderOf(this.misread.has(student) ? this.state.encoding : ENCODINGS[0]);
  }

  studentOf(mark: Mark): Student | undefined {
    return this.state.students.find(({ person }) => person.name === mark.name);
  }

  /** Does whatever is left to do: first the marks, and then a hint for each group. */
  async run(): Promise<void> {
    this.stop();
    const pool = new ExaminerPool(
      this.hire,
      Math.min(navigator.hardwareConcurrency || 1, MAX_THREADS),
    );
    [this.pool, this.state.isStopped] = [pool, false];
    try {
      if (this.state.students.length === 0) await this.read(pool);
      const { students } = this.state;
      await this.mark(pool, "marking", students, (student) => !this.made.has(student));
      const firsts = groupsOf(this.marks).flatMap((group) => this.representativeOf(group) ?? []);
      await this.mark(pool, "hinting", firsts, (student) => !this.made.get(student)?.search);
    } catch (error) {
      this.state.problem = { reason: "not-marked", file: "", said: String(error) };
    } finally {
      pool.dismiss();
      if (this.pool === pool) [this.pool, this.state.progress] = [null, null];
    }
  }

  stop(): void {
    this.state.isStopped ||= this.pool !== null;
    this.pool?.dismiss();
    [this.pool, this.state.progress] = [null, null];
  }

  /** Marks again, in this encoding, the work that is not UTF-8. */
  readAs(encoding: Encoding): Promise<void> {
    for (const [student, { problem }] of this.made)
      if (problem?.reason === "encoding") this.misread.add(student);
    for (const student of this.misread) this.made.delete(student);
    this.state.encoding = encoding;
    return this.run();
  }

  /** A search takes seconds, so one student's program stands for the group. */
  private representativeOf({ kind, marks: [first] }: Group): Student | undefined {
    const isOnlyRules = first.cases.every(({ verdict, breach }) => verdict === "right" || breach);
    return kind === "fails" && !isOnlyRules ? this.studentOf(first) : undefined;
  }

  private async read(pool: ExaminerPool): Promise<void> {
    this.state.progress = { job: "reading", done: 0, count: 1 };
    // Without it the page says that a part is missing, and folders can still be marked.
    await fetchZipLibrary().catch(() => {});
    const [students, set] = await Promise.all([
      readClass(entriesOf(this.delivery), this.codePage),
      solved(this.given, pool),
    ]);
    if (this.pool !== pool) return;
    if ("reason" in students) this.state.problem = students;
    else if ("flawed" in set) this.state.problem = set;
    else [this.state.students, this.set] = [students, set];
  }

  private async mark(
    pool: ExaminerPool,
    job: Progress["job"],
    students: readonly Student[],
    isDue: (student: Student) => boolean,
  ): Promise<void> {
    if (this.pool !== pool) return;
    const [due, count] = [students.filter(isDue), students.length];
    let done = count - due.length;
    this.state.progress = { job, done, count };
    await pool.each(due, async (student) => {
      const marking = { set: this.set, decoder: this.decoderFor(student), pool };
      const mark = await markOf(student, marking, job === "hinting");
      // A thread that was stopped says nothing about the student.
      if (this.pool !== pool) return;
      // A search may fail where the check did not, and must not take the mark away.
      if (job === "marking" || mark.search) this.made.set(student, mark);
      this.state.progress = { job, done: ++done, count };
    });
  }
}
