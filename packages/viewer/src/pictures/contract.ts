import type { AnyForms } from "@mazestep/scene";
import type { Component } from "vue";

/** A component that has these props. */
type Taking<Props> = Component & (new () => { $props: Props });

/** The key of a text in a `words.ts`, such as `maze.title`. */
type WordKey = string;

/** What a call stands for in the picture. The call tree draws it. */
export interface NodeMeaning<Part = AnyForms["part"]> {
  /** Replaces the call's name and arguments. */
  readonly caption: string | null;
  /** This part lights up while the user points at the call. */
  readonly part: Part | null;
  /** The step at which this call, or one that it made, reached a goal. */
  readonly foundAt: number | null;
}

/** A mark above the timeline. */
export interface Sign {
  readonly glyph: string;
  readonly name: WordKey;
  /** A short word beside the first mark of its kind, if there is room. */
  readonly caption?: WordKey;
}

/**
 * How the page shows one kind of picture. Only `kind` and `Drawing` are needed.
 * Name the picture's folder after `kind`, and give its `words.ts` a `title` for the tab.
 */
export interface PictureView<Own extends AnyForms = AnyForms> {
  readonly kind: Own["scene"]["kind"];
  /** The picture alone. `picked` is the label of the call that the user picked in the stack. */
  readonly Drawing: Taking<{ scene: Own["scene"]; picked?: Own["callLabel"] | null }>;
  /** Stands under two drawings side by side. `beside` is the scene on the left. */
  readonly Legend?: Taking<{ scene: Own["scene"]; beside?: AnyForms["scene"] | null }>;
  /** Fills the picture's tab in place of `Drawing`, for example to add a legend. */
  readonly Pane?: Component;
  /**
   * Buttons beside the tab, such as the one for the binding dialog. A picture that has them is
   * offered under More in every run, so that the user can set it up.
   */
  readonly Actions?: Component;
  /** A menu in the top bar. */
  readonly Menu?: Component;
  /** This is mounted for as long as the page is. It holds dialogs and watchers. */
  readonly Resident?: Component;

  /** `Verdict` stands in the picture's heading, and `Memory` in a strip under it. `Counts` are for side by side. */
  readonly Verdict?: Taking<{ scene: Own["scene"] }>;
  readonly Counts?: Taking<{ scene: Own["scene"] }>;
  readonly Memory?: Taking<{ scene: Own["scene"] }>;
  /** What `Memory` is called in a link and in a saved file. */
  readonly memoryKind?: string;
  /** Present has room for `Memory` or for the call stack. It shows `Memory` while this holds. */
  isMemoryTelling?(scene: Own["scene"]): boolean;

  /** The end of a row in the call stack, and the heading over it. */
  readonly calls?: {
    readonly Label: Taking<{ label: Own["callLabel"] }>;
    readonly heading: WordKey;
    readonly hint: WordKey;
  };
  readonly tree?: {
    meaningOf(label: Own["nodeLabel"]): NodeMeaning<Own["part"]>;
    isGoal(part: Own["part"], scene: Own["scene"]): boolean;
    /** The legend's words for a call that reached a goal. */
    readonly found: WordKey;
  };
  /** The variable whose length the timeline's bars show. Without one, they show the depth of calls. */
  measureOf?(scene: Own["scene"]): string | undefined;
  readonly landmarks?: { readonly [kind: string]: Sign };
  /** The step at which the run went wrong, and the words of the jumps: back to it, on to it, and on to its harm. */
  readonly cause?: {
    readonly name: WordKey;
    readonly ahead: WordKey;
    readonly harm: WordKey;
    /** The kind of landmark that completes what the step begins. The jump on to it lands there. */
    readonly landmark: string;
    stepOf(scene: Own["scene"]): number | null;
  };
  /** For Predict. A topic's name is the word `KIND.topic-TOPIC`. */
  readonly questions?: {
    readonly topics: readonly Own["topic"][];
    /** The answer that a click on this part gives. */
    guessOf(part: Own["part"]): Own["guess"] | null;
  };
}
