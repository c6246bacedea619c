import { parseOwnMaze, type Maze } from "@mazestep/core";
import { findLesson, lessonProject } from "@mazestep/lessons";
import { loadCpp, record, type Recording } from "@mazestep/recorder";
import { Depiction, type Project } from "@mazestep/scene";
import ROOM from "./programs/room.c?raw";

await Promise.all([loadCpp(), Depiction.loadProposing()]);

export function single(text: string, name: string = "main.c"): Project {
  return { files: [{ name, text }] };
}

export function room(side: number): Project {
  return single(ROOM.replace(/#define N \d+/, `#define N ${side}`));
}

/** The maze that room.c builds for itself. */
export function openRoom(side: number): Maze {
  const rows = Array.from({ length: side }, (_, row) => {
    return `${row === side - 1 ? "S" : "."}${".".repeat(side - 2)}${row === 0 ? "E" : "#"}`;
  });
  return parseOwnMaze(rows.join("\n"));
}

export function shortestRouteIn(maze: Maze): Project {
  const lesson = findLesson("shortest-route");
  if (!lesson) throw new Error("The lesson shortest-route is missing");
  return lessonProject(lesson, "copy", maze);
}

export function compiled(project: Project): Recording {
  const { recording, findings } = record(project.files, project);
  if (!recording) throw new Error(`It does not compile: ${JSON.stringify(findings[0])}`);
  return recording;
}

export function recordToEnd(recording: Recording): Recording {
  while (!recording.ending) recording.advance();
  return recording;
}
