import type { Work } from "@mazestep/recorder";
import type { FigureProposal } from "../contract/figure";
import type { Variable } from "../shapes/variables";
import type { Study } from "../study/facts";
import { Rank } from "../study/rank";
import { habitOf, SAMPLED_NODES, type Habit } from "./habit";
import { nodeTypeBehind, type NodeType } from "./node-type";
import { holdersAmong } from "./pointers";
import { poolsOf } from "./pool";

const nodeBehind = (study: Study, variable: Variable): NodeType | null =>
  nodeTypeBehind(variable.type) ??
  poolsOf(study).find(({ pool }) => pool?.variable === variable) ??
  null;

/** The picture shows every node of the type, so only the variables that own them are offered. */
export function fitsAs(kind: Habit["kind"], study: Study, variable: Variable): boolean {
  const node = nodeBehind(study, variable);
  if (node?.pool) return habitOf(study, node).kind === kind;
  const isOwner = variable.code === null || variable.code === study.recording.program.main;
  if (!node || !isOwner || !holdersAmong(study.variables, node).includes(variable)) return false;
  return habitOf(study, node).kind === kind;
}

export function* proposeAs(kind: Habit["kind"], study: Study): Work<FigureProposal[]> {
  const proposals: FigureProposal[] = [];
  for (const node of new Set(study.variables.flatMap((each) => nodeBehind(study, each) ?? []))) {
    const { lead, size, isTangled, ...habit } = habitOf(study, node);
    yield;
    if (habit.kind !== kind || !lead || (kind === "tree" && isTangled)) continue;
    // Indexes may mean anything, so they are taken for links only where they make a clean shape.
    if (node.pool && (isTangled || size < 2)) continue;
    // A list beside a tree is mostly the queue or the stack that walks it.
    const tie = (kind === "tree" ? 0.3 : 0) + 0.2 * Math.min(1, size / SAMPLED_NODES);
    proposals.push({ variables: [lead], rank: (size > 1 ? Rank.followed : Rank.used) + tie });
  }
  return proposals;
}

/** `variable` fits, or was proposed. */
export function habitBehind(study: Study, variable: Variable): Habit {
  const node = nodeBehind(study, variable);
  if (!node) throw new Error(`${variable.name} leads to no nodes`);
  return habitOf(study, node);
}
