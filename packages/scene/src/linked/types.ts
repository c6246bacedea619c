import type { FigurePart, Look, Scroll } from "../contract/figure";

/** A variable that points to a node. */
export interface NodeMark {
  /** It stays the same while the pointer moves. */
  readonly key: string;
  readonly label: string;
  /** It belongs to a call that is waiting. */
  readonly isOuter: boolean;
}

export interface ShownNode {
  readonly key: string;
  /** In the window, in units of one node. */
  readonly row: number;
  readonly col: number;
  /** Its first value, and then the others with their names. */
  readonly text: string;
  readonly note: string;
  readonly look: Look;
  readonly isRead: boolean;
  readonly fate: "freed" | "lost" | null;
  readonly marks: readonly NodeMark[];
  readonly part: FigurePart;
}

export interface ShownLink {
  readonly key: string;
  readonly from: string;
  /** Such as `next` or `child[2]`. */
  readonly name: string;
  /** What tells it from the other branches, where its side does not. */
  readonly tag: string | null;
  /** Which of its node's onward links it is, and of how many. Null for a link that leads back. */
  readonly order: readonly [index: number, count: number] | null;
  /** `more` leads to a node that is not drawn. */
  readonly end: "node" | "more" | "null" | "unset" | "wild";
  readonly to: string | null;
  /** The node that it led to until just now. */
  readonly was: string | null;
  /** An `active` link joins the nodes of two calls in progress. */
  readonly state: "plain" | "written" | "read" | "active";
  readonly part: FigurePart;
}

export interface LinkedScene {
  readonly nodes: readonly ShownNode[];
  readonly links: readonly ShownLink[];
  /** The nodes that a link from out of view leads to. */
  readonly entered: readonly string[];
  /** The pointers that lead to no node, such as `prev = NULL`. */
  readonly idle: readonly string[];
  /** `NULL`, or the name of the node that stands in for it. */
  readonly nil: string;
  /** The run is over and has freed every node. These are the nodes before that. */
  readonly isPast: boolean;
  /** The length of the longest text. */
  readonly characters: number;
  readonly scroll: Scroll;
}

export interface ListScene extends LinkedScene {
  readonly kind: "list";
  readonly hasBackLinks: boolean;
  /** The most nodes that the run was seen to have. */
  readonly most: number;
}

export interface TreeScene extends LinkedScene {
  readonly kind: "tree";
  /** The keys of the links that the tree is laid out along. Any other link is out of place. */
  readonly branches: readonly string[];
}
