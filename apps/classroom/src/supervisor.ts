import { passOn, standIn, type Question, type StartEngine } from "@mazestep/viewer";
import { wrap } from "comlink";

/** A worker that is killed says nothing. The largest compile keeps a slow one silent for less. */
const SILENT_SECONDS = 45;

/** One worker, from its start to its death. */
class Life {
  /** Set once it has died. */
  cause: Error | null = null;
  private readonly remote: object;
  private readonly unanswered = new Set<(cause: Error) => void>();
  private readonly watch = setInterval(() => this.listen(), 1000);
  private silentSeconds = 0;

  constructor(private readonly worker: Worker) {
    this.remote = wrap(worker);
    worker.addEventListener("message", () => (this.silentSeconds = 0));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.die(event.message || "it could not start");
    });
  }

  call(question: Question): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.cause) return reject(this.cause);
      this.unanswered.add(reject);
      passOn(this.remote, question)
        .then(resolve, reject)
        .finally(() => this.unanswered.delete(reject));
    });
  }

  /** A long job answers nothing until it is done, but between its slices the worker still echoes. */
  private listen(): void {
    if (this.unanswered.size === 0) this.silentSeconds = 0;
    else if (++this.silentSeconds > SILENT_SECONDS) this.die("it no longer answers");
    else this.worker.postMessage(null);
  }

  die(reason: string): void {
    this.cause = new Error(reason);
    clearInterval(this.watch);
    this.worker.terminate();
    for (const reject of this.unanswered) reject(this.cause);
  }
}

/** An engine whose calls fail once its worker has died, until `prepare` starts another. */
export function supervised(startWorker: () => Worker): ReturnType<StartEngine> {
  let life = new Life(startWorker());
  const engine = standIn((question) => {
    if (life.cause && question.path[0] === "prepare") life = new Life(startWorker());
    return life.call(question);
  });
  return { engine, stop: () => life.die("it was stopped") };
}
