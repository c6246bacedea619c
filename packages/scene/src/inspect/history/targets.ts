import { sameCell, type Cell } from "@mazestep/core";
import { unpack } from "../../cells";
import { sceneAt } from "../../picture/scene";
import type { Run } from "../../run/run";
import type { Subject } from "../marks";
import { subjectFor } from "./subjects";

/** A part of the scene: a cell of the maze, or the nth cell of a route. */
export type Target =
  | { readonly kind: "cell"; readonly cell: Cell }
  | { readonly kind: "frontier" | "answer"; readonly index: number };

/** The values behind it. A cell of the maze also has its places on the routes. */
export function subjectsOf(run: Run, step: number, target: Target): Subject[] {
  const { search, recording } = run;
  if (!search) return [];
  const scene = sceneAt(search, step);

  function onRoute(role: "frontier" | "answer", index: number): Subject[] {
    recording.at(scene.resultStep);
    const datum = index < 0 ? null : search?.bound.routeDatum(role, index);
    return [datum && subjectFor(run, scene.resultStep, datum, scene[role].list?.variable)].flatMap(
      (each) => each ?? [],
    );
  }
  if (target.kind !== "cell") return onRoute(target.kind, target.index);

  // The grid may be a local, which lives only while the search does.
  const during = Math.max(search.opening, Math.min(step, scene.resultStep));
  recording.at(during);
  const marks = search.bound
    .cellData(target.cell)
    .flatMap((datum) => subjectFor(run, during, datum) ?? []);
  const places = (["answer", "frontier"] as const).flatMap((role) =>
    onRoute(
      role,
      unpack(scene[role].cells).findIndex((cell) => sameCell(cell, target.cell)),
    ),
  );
  return [...marks, ...places];
}
