import type { Run } from "@mazestep/debugger";
import { finish } from "@mazestep/recorder";
import type { OpenPicture, Picture } from "../contract/picture";
import { labelCalls, labelNode, type CallLabel, type NodeLabel } from "./labels/calls";
import { landmarksOf, type Landmark } from "./labels/landmarks";
import { placesOf, type Part } from "./labels/places";
import type { Binding } from "./model/binding";
import { bindingSchema } from "./model/schema";
import type * as Proposing from "./proposal/propose";
import { sceneAt, type Scene } from "./scene/scene";
import { summaryOf, type Summary } from "./scene/summary";
import { digestProbe } from "./search/digest";
import { openSearch } from "./search/open";
import type { Search } from "./search/search";
import type { Story } from "./story/story";
import { storyAt } from "./story/tries";
import { judge, pointerTo, type Demands, type Flaw } from "./teaching/judge";
import { findOccurrence, type Occurrence } from "./teaching/occurrences";
import type { Facts, Guess, Topic } from "./teaching/question";
import { nextQuestion } from "./teaching/questions";

export interface MazeForms {
  readonly binding: { readonly kind: "maze"; readonly data: Binding };
  readonly scene: Scene;
  readonly story: Story;
  readonly part: Part;
  readonly callLabel: CallLabel;
  readonly nodeLabel: NodeLabel;
  readonly landmark: Landmark;
  readonly summary: Summary;
  readonly occurrence: Occurrence;
  readonly topic: Topic;
  readonly facts: Facts;
  readonly guess: Guess;
  readonly demands: Demands;
  readonly flaw: Flaw;
}

let proposing: typeof Proposing | undefined;

/** A walk between the neighbouring cells of a grid that has walls. */
export const maze: Picture<MazeForms> = {
  kind: "maze",
  schema: bindingSchema,

  async loadProposing() {
    proposing = await import("./proposal/propose");
  },

  *propose({ recording }, wanted) {
    if (!proposing) throw new Error("Await `Depiction.prepare` for a project with no binding");
    const { propose, proposeAll } = proposing;
    const proposals = wanted === "all" ? yield* proposeAll(recording) : [yield* propose(recording)];
    return proposals
      .filter((each) => each !== null)
      .map(({ binding, isMaze }) => ({
        binding: { kind: "maze", data: binding },
        isLikely: isMaze,
      }));
  },

  *open(run, binding) {
    const search = yield* openSearch(run.recording, binding);
    return search && pictureOf(run, search);
  },
};

function pictureOf(run: Run, search: Search): OpenPicture<MazeForms> {
  const { recording, bound } = search;
  return {
    beats: search,
    digest: { ...digestProbe(search), family: bound.binding.rule },
    get isComplete() {
      return finish(search.ends.nth(1)) !== null;
    },
    subject: bound.binding.grid,
    lessons: {
      find: (occurrence) => findOccurrence(run, search, occurrence),
      ask: (from, topic, maxMoves) => nextQuestion(run, search, from, topic, maxMoves),
      judge: (demands) => judge(run, search, demands),
      pointerTo: (block) => pointerTo(search, block),
    },
    sceneAt: (step) => sceneAt(search, step),
    storyAt: (step, scene) => storyAt(search, step, scene),
    placesOf: (step, part) => placesOf(search, step, part),
    depthAt: (step) => recording.read(step, () => bound.searchFrame()?.depth ?? null),
    labelCalls: (now, calls) => labelCalls(search, now, calls),
    labelNode: (node) => labelNode(search, node),
    landmarks: () => landmarksOf(search),
    summarise: () => summaryOf(run, search),
  };
}
