// What is written on each call, in forms from the widest to the narrowest.
import type { Argument, CallNode, CallState } from "@mazestep/debugger";
import type { Labelled, Thumbnail } from "@mazestep/scene";
import type { NodeMeaning } from "../../pictures/contract";
import { clipped, columnsOf } from "../../pictures/viewport/clipped";

export type TreeNode = Labelled<CallNode, NodeMeaning> & {
  /** The picture as the call began. */
  readonly thumbnail: Thumbnail | null;
};

/** `short` leaves out what a call shares with the call above it. `stacked` also gives each argument a line. */
export type Form = "full" | "short" | "stacked";

export const NOTES = ["changed", "printed", "result"] as const;
export type Notes = Record<(typeof NOTES)[number], string>;

/** The details of a call give a longer value whole. */
const MAX_VALUE = 22;

const valuesOf = (all: readonly Argument[]): string[] =>
  all.map(({ value }) => clipped(value, MAX_VALUE));

/** Without the class, which the details give. */
export const fullText = ({ name, passed }: CallNode): string =>
  `${name.replace(/^.*::/, "")}(${valuesOf(passed).join(", ")})`;

/** Says of a call which of its arguments tell it from its caller. Null if it must be named in full. */
export function ownArguments(nodes: readonly TreeNode[]): (node: TreeNode) => Argument[] | null {
  const byStep = new Map(nodes.map((node) => [node.entered, node]));
  const sameCaller = (node: TreeNode): TreeNode | null => {
    const parent = byStep.get(node.parent ?? -1);
    return parent?.name === node.name && parent.passed.length === node.passed.length
      ? parent
      : null;
  };
  const varying = new Set(
    nodes.flatMap((node) =>
      node.passed.flatMap(({ value }, i) =>
        (sameCaller(node)?.passed[i].value ?? value) === value ? [] : `${node.name} ${i}`,
      ),
    ),
  );
  return (node) => {
    const own = node.passed.filter((_, i) => varying.has(`${node.name} ${i}`));
    return sameCaller(node) && own.length > 0 ? own : null;
  };
}

export function headOf(node: TreeNode, form: Form, own: readonly Argument[] | null): string[] {
  if (node.label?.caption) return [node.label.caption];
  if (form === "full" || !own) return [fullText(node)];
  return form === "short" ? [valuesOf(own).join(", ")] : valuesOf(own);
}

/** A part of the picture shows its outcome by its look instead, and `main` has the Output pane. */
export function notesOf(node: TreeNode, state: CallState, hasReturned: boolean): Notes {
  if (node.label?.part || node.parent === null) return { changed: "", printed: "", result: "" };
  const changed = state.arguments.filter(({ value }, i) => value !== node.passed[i].value);
  const printed = state.printed.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const hasResult = hasReturned && node.result !== null;
  return {
    changed: changed.map(({ name, value }) => `${name}=${clipped(value, MAX_VALUE)}`).join(" "),
    printed: printed && `“${printed}”`,
    result: hasResult ? `=${clipped(node.result ?? "", MAX_VALUE)}` : "",
  };
}

/** Breaks at spaces, or after a bracket, where it can. The last line says if there is more. */
export function wrapped(text: string, columns: number, most: number): string[] {
  const lines: string[] = [];
  for (let rest = text; rest !== "";) {
    let end = Math.min(rest.length, columns);
    while (end > 1 && columnsOf(rest.slice(0, end)) > columns) end--;
    if (lines.length === most - 1) return [...lines, clipped(rest, end)];
    const space = end < rest.length ? rest.lastIndexOf(" ", end) : -1;
    const bracket = end < rest.length ? rest.lastIndexOf("(", end - 1) + 1 : 0;
    const cut = space > 0 ? space : bracket > 1 ? bracket : end;
    lines.push(rest.slice(0, cut));
    rest = rest.slice(cut).trimStart();
  }
  return lines;
}
