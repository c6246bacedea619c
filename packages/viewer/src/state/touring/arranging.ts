// A stop's view: putting it on show, and taking it from what is on show.
import type { Stop } from "@mazestep/lessons";
import { isDrawn, isSameValue, type Choice } from "@mazestep/project";
import type { Loss as RunLoss, Script } from "@mazestep/teaching";
import { useDriver } from "../playback/driver";
import { usePlayer } from "../playback/player";
import { useMaterial } from "../project/material";
import { useMazeInput } from "../project/maze-input";
import { isPartner } from "../project/own-bug";
import { useProject } from "../project/store";
import { useStage } from "../address/stage";
import { usePanes } from "../view/panes";

export function scriptOf({ at, unit = "try", question, steps = 0, predictions = 0 }: Stop): Script {
  return { at, unit, asksFirst: question !== undefined, steps, predictions };
}

const isMissing = (maze: string | undefined): boolean =>
  maze !== undefined && isDrawn(maze) && !Object.hasOwn(useMazeInput().mazes.drawn, maze);

function mazeFor({ maze, lesson }: Stop): Choice["maze"] {
  if (maze !== undefined && !isMissing(maze)) return maze;
  return lesson === undefined ? useProject().choice.maze : null;
}

const canCompare = ({ sides }: Stop): boolean =>
  sides?.some(isPartner) ? useProject().partner !== null : useMaterial().variants.length > 0;

function choiceFor(stop: Stop): Choice {
  const [{ choice }, { variants }] = [useProject(), useMaterial()];
  const variant = variants.find(({ id }) => id === stop.variant) ?? variants.at(0);
  return {
    ...choice,
    variant: variant?.id ?? choice.variant,
    isComparing: stop.isComparing === true && canCompare(stop),
    sides: stop.sides ?? null,
    maze: mazeFor(stop),
  };
}

/** Why a stop cannot be shown: the run lacks its anchor, or the project lacks its variant or maze. */
export type Loss = RunLoss | { readonly lost: "variant" | "maze" };

/** What the project lacks to show the stop's runs, if anything. */
export function lackOf(stop: Stop): Loss | null {
  const { variants } = useMaterial();
  const lacksVariant =
    stop.variant !== undefined && !variants.some(({ id }) => id === stop.variant);
  if (lacksVariant || (stop.isComparing && !canCompare(stop))) return { lost: "variant" };
  return isMissing(stop.maze) ? { lost: "maze" } : null;
}

/** Whether the runs on show are those that the stop speaks of. */
export function isArranged(stop: Stop): boolean {
  const [{ choice }, material, mazeInput] = [useProject(), useMaterial(), useMazeInput()];
  const wanted = choiceFor(stop);
  return (
    wanted.variant === (material.variant?.id ?? choice.variant) &&
    wanted.isComparing === choice.isComparing &&
    (!wanted.isComparing || isSameValue(wanted.sides, choice.sides)) &&
    (wanted.maze ?? material.usualMaze) === mazeInput.name
  );
}

export async function arrange(stop: Stop): Promise<void> {
  const [project, driver, panes, stage] = [useProject(), useDriver(), usePanes(), useStage()];
  usePlayer().pause();
  const isOpen = stop.lesson === project.choice.lesson && project.choice.copy === stage.copy;
  if (stop.lesson !== undefined && !isOpen) project.chooseLesson(stop.lesson);
  if (!isArranged(stop)) project.choose(choiceFor(stop));
  if (stop.lesson !== undefined && project.choice.copy === null) stage.show();
  if (stop.tabs) panes.chosen = stop.tabs;
  await driver.untilOpen();
  const { unit } = scriptOf(stop);
  if (driver.unit !== unit) await driver.setUnit(unit);
}

/** Every field is named, so that a stop which is moved keeps nothing of its old view. */
export function stopViewNow(): Partial<Stop> {
  const { isComparing, sides } = useProject().choice;
  const { variant, variants } = useMaterial();
  return {
    variant: variant === variants.at(0) ? undefined : variant?.id,
    isComparing: isComparing || undefined,
    sides: (isComparing && sides) || undefined,
    unit: useDriver().unit,
    maze: useMazeInput().name ?? undefined,
    tabs: usePanes().chosen,
  };
}
