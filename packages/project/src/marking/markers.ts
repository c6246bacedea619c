import type { Exam, HintSearch, Results, Solved } from "@mazestep/repair";

/** An examiner on a thread of its own. Its calls fail once it has died or been dismissed. */
export interface Marker {
  readonly examiner: {
    check(exam: Exam): Promise<Results | null>;
    hint(exam: Exam): Promise<HintSearch | null>;
    solve(exam: Exam): Promise<Solved | null>;
  };
  dismiss(): void;
}

/** Shares jobs out among threads. One student's program may end a thread, and spoils no other's. */
export class Markers {
  private readonly idle: Marker[] = [];
  private readonly hired = new Set<Marker>();
  private isOver = false;

  constructor(
    private readonly hire: () => Marker,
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
    question: (examiner: Marker["examiner"]) => Promise<Answer | null>,
  ): Promise<Answer | null> {
    if (this.isOver) return null;
    const marker = this.idle.pop() ?? this.hire();
    this.hired.add(marker);
    try {
      const answer = await question(marker.examiner);
      this.idle.push(marker);
      return answer;
    } catch {
      marker.dismiss();
      this.hired.delete(marker);
      return null;
    }
  }

  dismiss(): void {
    this.isOver = true;
    for (const marker of this.hired) marker.dismiss();
    this.hired.clear();
  }
}
