import type { Site } from "./program/source";

export type ProblemCode = string;

export interface CompileFinding {
  readonly kind: "syntax" | "type" | "unsupported";
  readonly severity: "error" | "warning";
  readonly at: Site;
  readonly problem: ProblemCode;
  readonly details: Record<string, string | number>;
}
