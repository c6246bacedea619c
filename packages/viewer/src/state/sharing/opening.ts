import { readMaze } from "@mazestep/core";
import { ENCODINGS, EXTENSION, type Encoding } from "@mazestep/project";
import { useMazeEditor } from "../maze-editor/store";
import { useProject } from "../project/store";
import { useNotices } from "../view/notices";
import { openProjectFile } from "./receive";
import type { Arrival } from "../programs/arrivals";
import { hasMain, inReadingOrder, isSource, stemOf } from "../programs/file-names";
import { settingsFor, useFiles } from "../programs/files";
import { readFiles, refuse } from "../programs/reading";
import { usePrograms } from "../programs/store";

export function addToProgram(arrival: Arrival, encoding: Encoding = ENCODINGS[0]): Promise<void> {
  return readFiles(arrival, encoding, useFiles().add);
}

/** Mail and course sites may change its name, so its first words count too. */
async function isProjectFile(file: File): Promise<boolean> {
  if (file.name.toLowerCase().endsWith(EXTENSION)) return true;
  const start = await file
    .slice(0, 64)
    .text()
    .catch(() => "");
  return /^\s*\{\s*"format":/.test(start);
}

/** Opens files as what they are: a project, a program, more files for the open one, or a maze. */
export async function openFiles(
  arrival: Arrival,
  encoding: Encoding = ENCODINGS[0],
): Promise<void> {
  const [project, programs, editor] = [useProject(), usePrograms(), useMazeEditor()];
  const { folder, files } = arrival;
  const only = folder === null && files.length === 1 ? files[0] : null;
  useNotices().dismiss("opening", "encoding");
  const areProjects = await Promise.all(files.map(({ file }) => isProjectFile(file)));
  if (files.length > 0 && areProjects.every(Boolean)) {
    for (const { file } of files) await openProjectFile(file);
    return;
  }
  if (only && !isSource(only.name)) return editor.preview(only.file);
  if (!files.some(({ name }) => isSource(name)) && (folder !== null || !project.program))
    return refuse("programs.noSource");

  await readFiles(arrival, encoding, (texts) => {
    const [first] = inReadingOrder(texts);
    const isWhole = folder !== null || (isSource(first.name) && hasMain(first.text));
    if (!isWhole && project.program) useFiles().add(texts);
    else if (!isWhole && only && readMaze(first.text).kind === "maze") editor.preview(first.text);
    else programs.create(folder ?? stemOf(first.name), texts, settingsFor(texts));
  });
}
