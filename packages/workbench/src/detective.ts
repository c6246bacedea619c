import { notLoaded, type Cause, type Question } from "@mazestep/debugger";
import type { Inquiry } from "@mazestep/debugger/causes";
import type { Slicer } from "./slicer";
import type { WorkbenchState } from "./state";

/**
 * Answers "why?" about the first run. It has a slicer of its own, so stepping goes on beside it.
 * A new question cancels the one before, which then gives null.
 */
export class Detective {
  private readonly slicer: Slicer;
  private inquiry: Inquiry | null = null;

  constructor(private readonly state: WorkbenchState) {
    this.slicer = state.slicer.another();
  }

  async ask(question: Question): Promise<Cause[] | null> {
    const { Inquiry } = await import("@mazestep/debugger/causes").catch(notLoaded);
    this.close();
    const run = this.state.runs.at(0);
    if (!run) return [];
    this.inquiry = new Inquiry(run);
    return this.slicer.run(this.inquiry.ask(question));
  }

  /** Follows a lead that came from the latest question. */
  async follow(query: number): Promise<Cause[] | null> {
    this.slicer.cancel();
    return this.inquiry && this.slicer.run(this.inquiry.follow(query));
  }

  /** Lets go of the run. */
  close(): void {
    this.slicer.cancel();
    this.inquiry = null;
  }
}
