// Marks where the later lines of a statement begin, so that a debugger can stop on them.
// As in gcc's line table, an operation has code and a plain name or a constant has none.
import type { Typed } from "../check/tree";
import { siteOf, type Span } from "../lex/source-text";
import type { Instruction } from "../program/code";
import type { DebugScope, FunctionCode, StepPoint } from "../program/program";
import type { Builder } from "./builder";

/** The lines of the step that is being lowered. */
export interface StepLines {
  readonly first: StepPoint;
  readonly marked: Set<number>;
  /** The line that the run is sure to be on. Null after a label, where paths join. */
  current: number | null;
}

export function beginStep(b: Builder, point: StepPoint): void {
  b.lines = { first: point, marked: new Set(), current: point.at.line };
  b.emit({ kind: "step", point });
}

/** The operation that is written here comes next. Its line is marked once. */
export function reach(b: Builder, span: Span, scope?: DebugScope): void {
  const line = laterLine(b, span);
  if (line !== null && !b.lines?.marked.has(line)) mark(b, span, line, scope);
}

/** The same for an operand that may be skipped, whose line the run can come to by several ways. */
export function reachBranch(b: Builder, { span }: Typed): void {
  const line = laterLine(b, span);
  if (line !== null && line !== b.lines?.current) mark(b, span, line);
}

/** A `return` leaves by the function's closing brace. */
export function reachClosingBrace(b: Builder): void {
  const { source, end } = b.definition.span;
  reach(b, { source, start: end - 1, end });
}

/** Null on the step's own line, and for what is written elsewhere, such as a default argument. */
function laterLine({ lines, definition }: Builder, { source, start }: Span): number | null {
  if (!lines || source !== definition.span.source || start >= definition.span.end) return null;
  const line = source.lineAt(start);
  return line > lines.first.at.line ? line : null;
}

function mark(b: Builder, span: Span, line: number, scope?: DebugScope): void {
  const { lines } = b;
  if (!lines) return;
  lines.marked.add(line);
  lines.current = line;
  const kind = span.source.text[span.start] === "}" ? "brace" : "part";
  b.emit({ kind: "step", point: { kind, at: siteOf(span), scope: scope ?? lines.first.scope } });
}

/** The marks stand among the instructions while those are moved about, and are then set aside. */
export function withPartsAside(
  marked: readonly Instruction[],
): Pick<FunctionCode, "instructions" | "parts"> {
  const instructions: Instruction[] = [];
  const parts = new Map<Instruction, StepPoint[]>();
  let waiting: StepPoint[] = [];
  for (const one of marked) {
    if (one.kind === "step" && (one.point.kind === "part" || one.point.kind === "brace")) {
      waiting.push(one.point);
      continue;
    }
    if (waiting.length > 0 && one.kind !== "step" && one.kind !== "label") parts.set(one, waiting);
    instructions.push(one);
    waiting = [];
  }
  return { instructions, parts };
}
