import { OPENING } from "@mazestep/debugger/plain";
import { inputOf } from "@mazestep/repair/plain";
import { FORMAT, VERSION, type Snapshot } from "../stored/schema";
import { functionsIn, isGivenAway, startingCode } from "./starting-code";

/**
 * What students get of a teacher's copy, whose cases must hold the solution's outputs. Null if the
 * starting code is the solution. Any other project comes back as it is.
 *
 * Each part that goes in is named here, so a field that the format gains later stays out. Even a
 * watch, a picture's variable or the typed input could tell of the solution or of a hidden case.
 */
export function studentsCopy(snapshot: Snapshot): Snapshot | null {
  const { program, settings } = snapshot;
  if (!settings.assignment?.start) return snapshot;
  const { task, advice, rules, hints, start } = settings.assignment;
  if (isGivenAway(program.files, start)) return null;
  const { language, encoding, comparison, seed, args, maxSteps, hasWideSymbols } = settings;
  const cases = settings.cases?.filter(({ isHidden }) => !isHidden) ?? [];
  const blank =
    start.kind === "blank"
      ? functionsIn(program.files).find((name) => !start.given.includes(name))
      : undefined;
  return {
    format: FORMAT,
    version: VERSION,
    program: { name: program.name, files: startingCode(program.files, start) },
    settings: {
      ...{ language, encoding, comparison, seed, args, maxSteps, hasWideSymbols },
      ...(cases.length > 0 && { cases, input: inputOf(cases[0]), isInputClosed: true }),
      assignment: { task, advice, rules, hints, function: settings.assignment.function ?? blank },
    },
    marks: { breakpoints: [], guarded: [], watches: [], bookmarks: [] },
    view: { position: OPENING, unit: "try", tabs: {} },
  };
}
