import type { Work } from "@mazestep/recorder";
import { firstMove } from "../../search/first-move";
import type { Binding, ListBinding, Rule } from "../binding";
import { isRecursive } from "../proposal/calls";
import { listShapes } from "../proposal/lists";
import { shifted } from "../proposal/shifts";
import type { Site } from "../proposal/site";
import { watch, withColumnsFirst, type WalkNames } from "../proposal/walk";
import { cellParameters, MAX_SHAPES } from "../proposal/walks";
import type { Option } from "./types";

/** Something that the call could be working through. */
interface Frontier {
  readonly names: WalkNames;
  readonly rule: Rule;
  readonly firstStep: number;
}

const RULES = { route: "explicit-stack", queue: "wavefront", other: "worklist" } as const;

/** Its own calls, and every list that it uses. They keep what they can of the present binding. */
export function* frontiersOf(site: Site, present: Binding | null): Work<Frontier[]> {
  const { recording, call } = site;
  const found: Frontier[] = [];
  const own = isRecursive(call.code) ? cellParameters(call.code) : [];
  const cell = own.length > 0 ? present?.cell : undefined;
  const recursion = present?.rule === "rising-marks" ? present.rule : "visit-once";
  if (own.length > 0) {
    const names = cell === undefined ? own[0] : { cell, row: present?.row, col: present?.col };
    found.push({ names: { ...names, frontier: null }, rule: recursion, firstStep: call.step });
  }

  const isSwapped = present?.frontier?.columns;
  for (const shape of listShapes(recording.program, site.names).slice(0, MAX_SHAPES)) {
    const isPresent = ({ row, col }: (typeof shape.cells)[number]): boolean =>
      col !== undefined &&
      [present?.row, present?.col].every((name) => name === row || name === col);
    const cells = shape.cells.some(isPresent)
      ? { row: present?.row, col: present?.col }
      : shape.cells.at(0);
    for (const { list, since } of cells ? yield* shifted(site, shape) : []) {
      const frontier = isSwapped === (list.items ?? list.variable) ? withColumnsFirst(list) : list;
      const names = { row: undefined, col: undefined, ...cells, frontier };
      const walker = site.walker(names);
      const first = walker && (yield* firstMove(recording, walker, since, site.limit));
      if (!first || first.cells.length === 0) continue;
      const walk = yield* watch(site, names, since);
      // Plain numbers are seldom cells, so they are offered only where they were seen to be.
      if (!walk && names.col === undefined && frontier.columns === undefined) continue;
      const order = walk?.order ?? (frontier.start === undefined ? "route" : "queue");
      const isOfCalls = order === "route" && cell !== undefined;
      found.push({
        names: { ...names, cell: isOfCalls ? cell : undefined },
        rule: isOfCalls ? recursion : RULES[order],
        firstStep: first.step,
      });
    }
  }
  return found;
}

/** As the program would write it: `path.items[top]`. */
export function describeList(list: ListBinding): Pick<Option, "kind" | "text"> {
  const { variable, items, columns, start, end, next } = list;
  const whole = items === undefined ? variable : `${variable}.${items}`;
  if (next !== undefined) return { kind: "linked", text: `${whole}->${next}` };
  const index = end === undefined ? "" : `[${start === undefined ? end : `${start}…${end}`}]`;
  return {
    kind: end === undefined ? "container" : start === undefined ? "stack" : "queue",
    text: [whole, columns].flatMap((name) => (name === undefined ? [] : name + index)).join(", "),
  };
}
