import type { FigurePart, Look } from "../contract/figure";

export interface Vertex {
  readonly index: number;
  /** From 0 to 1. They are the same at every step. */
  readonly x: number;
  readonly y: number;
  /** Those that it is joined to, either way, once the graph is built. */
  readonly neighbours: readonly number[];
  readonly look: Look;
  readonly isRead: boolean;
  /** What the arrays that go by vertex hold for it, such as `seen 1`. */
  readonly notes: readonly { text: string; isWritten: boolean; part: FigurePart }[];
  /** The variables that stand for it now. */
  readonly marks: readonly string[];
  readonly part: FigurePart;
}

export interface Edge {
  readonly from: number;
  readonly to: number;
  /** There is an edge of the same weight the other way, and the two are drawn as one. */
  readonly isBoth: boolean;
  readonly weight: string | null;
  /** An `active` edge joins the vertices of two calls in progress. */
  readonly state: "plain" | "written" | "read" | "active";
  readonly part: FigurePart;
}

export interface GraphScene {
  readonly kind: "graph";
  readonly name: string;
  readonly vertices: readonly Vertex[];
  readonly edges: readonly Edge[];
  /** How many vertices there are, drawn or not. */
  readonly count: number;
  /** The width of the layout, over its height. */
  readonly aspect: number;
  /** The most notes that a vertex has. */
  readonly notes: number;
}
