import { notLoaded, subjectFor } from "@mazestep/debugger";
import type { CallNode, CallProgress, CallTree, Inspector, Subject } from "@mazestep/debugger";
import { stepsDone } from "@mazestep/recorder";
import { Depiction, type AnyForms, type Binding, type Labelled } from "@mazestep/scene";
import type { WorkbenchState } from "./state";

export type ShownNode = Labelled<CallNode, AnyForms["nodeLabel"]>;

/** Answers the questions that need both the debugger and the first run's picture. */
export class Pictures {
  private readonly trees = new WeakMap<CallTree, CallTree<ShownNode>>();

  constructor(
    private readonly state: WorkbenchState,
    private readonly inspector: Inspector,
  ) {}

  /** Every binding that the run could be drawn by, best first. Null if it was cancelled. */
  async proposals(): Promise<Binding[] | null> {
    await Depiction.loadProposing().catch(notLoaded);
    const shown = this.state.depictions.at(0);
    const proposals = shown ? await this.state.slicer.run(shown.proposals("all")) : [];
    return proposals && proposals.map(({ binding }) => binding);
  }

  /** The values behind a part of the scene. */
  subjectsOf(part: AnyForms["part"]): Subject[] {
    const { run, picture } = this.state.depictions.at(0) ?? {};
    if (!run || !picture) return [];
    return picture
      .placesOf(stepsDone(this.state.instantOf(run)), part)
      .flatMap(({ step, datum, variable }) => subjectFor(run, step, datum, variable) ?? []);
  }

  /** The debugger's call tree, with the picture's label on each call. */
  async callTree(showsHelpers: boolean, index: number = 0): Promise<CallTree<ShownNode> | null> {
    const picture = this.state.depictions.at(index)?.picture;
    const tree = await this.inspector.callTree(showsHelpers, index);
    if (!tree) return null;
    const labelled = this.trees.get(tree) ?? {
      ...tree,
      nodes: tree.nodes.map((node) => ({ ...node, label: picture?.labelNode?.(node) ?? null })),
    };
    if (picture) this.trees.set(tree, labelled);
    return labelled;
  }

  callProgress(showsHelpers: boolean, index: number = 0): Promise<CallProgress | null> {
    return this.inspector.callProgress(showsHelpers, index);
  }
}
