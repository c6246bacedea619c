import type { Exam, HintSearch, Results, Solved } from "@mazestep/repair";

/** An examiner on a thread of its own. Its calls fail once it has died or been dismissed. */
export interface ExaminerThread {
  readonly examiner: {
    check(exam: Exam): Promise<Results | null>;
    hint(exam: Exam): Promise<HintSearch | null>;
    solve(exam: Exam): Promise<Solved | null>;
  };
  dismiss(): void;
}

/** Shares jobs out among threads. One student's program may end a thread, and spoils no other's. */
export class ExaminerPool {
  private readonly idle: ExaminerThread[] = [];
  private readonly hired = new Set<ExaminerThread>();
  private isOver = false;

  constructor(
    private readonly hire: () => ExaminerThread,
    private readonly threads: number,
  ) {}

  /** Does the job for each item, on as many at a time as there are threads, until `dismiss`. */
  async each<Item>(
    items: readonly Item[],
    job: (item: Item, index: number) => Promise<void>,
  ): Promise<void> {
    const waiting = items.entries();
    const work = async (): Promise<void> => {
      for (const [index, item] of waiting) if (!this.isOver) await job(item, index);
    };
    await Promise.all(Array.from({ length: this.threads }, work));
  }

  /** Null if the thread died of it, or was dismissed. */
  async ask<Answer>(
    question: (examiner: ExaminerThread["examiner"]) => Promise<Answer | null>,
  ): Promise<Answer | null> {
    if (this.isOver) return null;
    const thread = this.idle.pop() ?? this.hire();
    this.hired.add(thread);
    try {
      const answer = await question(thread.examiner);
      this.idle.push(thread);
      return answer;
    } catch {
      thread.dismiss();
      this.hired.delete(thread);
      return null;
    }
  }

  dismiss(): void {
    this.isOver = true;
    for (const thread of this.hired) thread.dismiss();
    this.hired.clear();
  }
}
