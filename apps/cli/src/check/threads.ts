import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import { ExaminerPool, type ExaminerThread } from "@mazestep/project/marking";
import type { Exam } from "@mazestep/repair";
import { createWorkbench } from "../run/workbench";

type Job = keyof ExaminerThread["examiner"];

/** What the command does when it is started as one of its own threads. */
export function serveAsExaminer(): void {
  const { examiner } = createWorkbench();
  parentPort?.on("message", ([job, exam]: [Job, Exam]) => {
    void examiner[job](exam).then((answer) => parentPort?.postMessage(answer));
  });
}

function hire(): ExaminerThread {
  // This file is bundled into the command itself.
  const worker = new Worker(new URL(import.meta.url));
  const asking =
    (job: Job) =>
    async <Answer>(exam: Exam): Promise<Answer> => {
      worker.postMessage([job, exam]);
      // It is rejected if the thread throws, or runs out of memory.
      const [answer] = await once(worker, "message");
      return answer as Answer;
    };
  return {
    examiner: { check: asking("check"), hint: asking("hint"), solve: asking("solve") },
    dismiss: () => void worker.terminate(),
  };
}

export const poolOnEveryCore = (): ExaminerPool => new ExaminerPool(hire, availableParallelism());
