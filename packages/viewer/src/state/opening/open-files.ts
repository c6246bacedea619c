import { readMaze } from "@mazestep/core";
import {
  ENCODINGS,
  hasMain,
  inReadingOrder,
  isSource,
  stemOf,
  type Encoding,
  type ProgramFile,
} from "@mazestep/project";
import { useMazeEditor } from "../maze-editor/store";
import { useMaterial } from "../project/material";
import { useProject } from "../project/store";
import { useNotices } from "../view/notices";
import { openProjectFile } from "./receive";
import type { Arrival, Delivery } from "../programs/arrivals";
import {
  addCases,
  areCases,
  inputAmong,
  splitOffCases,
  withoutExecutables,
} from "../programs/case-files";
import { useDesk } from "../marking/desk";
import { settingsFor, useFiles } from "../programs/files";
import { readFiles, refuse } from "../programs/reading";
import { isProjectName, programsAmong } from "./several";
import { usePrograms } from "../programs/store";
import { useCaseEditor } from "../answers/case-editor";

function createProgram(texts: readonly ProgramFile[], folder: string | null = null): void {
  const name = folder ?? stemOf(inReadingOrder(texts)[0].name);
  const input = inputAmong(texts);
  const files = texts.filter((each) => each !== input);
  const settings = settingsFor(texts);
  const given = input && { ...settings, input: input.text, isInputClosed: true };
  usePrograms().create(name, files, given ?? settings);
}

/**
 * The user may have left the program while the page asked for an encoding, so it is opened again.
 * If it has been erased, the files become a new program.
 */
function addTo(key: string, texts: readonly ProgramFile[]): void {
  if (usePrograms().open(key)) useFiles().add(texts);
  else createProgram(texts);
}

/** A marked student's work looks like a students' copy too, but nobody answers there. */
function awaitsAnswer(key: string | null): boolean {
  return key === useProject().key && useMaterial().isStudentsCopy && !useDesk().visited;
}

/** Adds the files to the program that is open now. */
export function addToProgram(arrival: Arrival): Promise<void> {
  const { key } = useProject();
  return readFiles(arrival, ENCODINGS[0], (texts) => addTo(key, texts));
}

/** Mail and course sites may rename a project file, so its first words count too. */
async function isProjectFile(file: File): Promise<boolean> {
  if (isProjectName(file.name)) return true;
  const start = await file
    .slice(0, 64)
    .text()
    .catch(() => "");
  return /^\s*\{\s*"format":/.test(start);
}

/** Files that hold several programs are a class on a teacher's copy. Elsewhere the user picks one. */
export async function openFiles(
  delivery: Delivery,
  encoding: Encoding = ENCODINGS[0],
): Promise<void> {
  const desk = useDesk();
  const { folder, files, all } = delivery;
  useNotices().dismiss("opening", "encoding");
  const hasZip = all.some(({ name }) => /^[^/]*\.zip$/i.test(name));
  if (desk.isOpen) return desk.mark(delivery);
  const programs = await programsAmong(delivery);
  const isOneProgram = programs.length === 1 && !programs[0].name.includes("/");
  const mayBeClass =
    folder !== null && !isOneProgram && (programs.length > 0 || !areCases(delivery));
  if (desk.hasAssignment && (programs.length > 1 || hasZip || mayBeClass))
    return desk.mark(delivery);
  if (hasZip && programs.length === 0)
    return desk.teacher === null ? refuse("marking.zip") : desk.mark(delivery);
  const areLooseProjects = folder === null && files.every(({ name }) => isProjectName(name));
  if (programs.length > 1 && !areLooseProjects)
    usePrograms().dialog = { delivery, programs, encoding };
  else if (folder !== null && programs.length === 1 && isProjectName(programs[0].name))
    await openProjectFile(programs[0].file);
  else await openProgram(delivery, encoding);
}

/** Opens files as what they are: a project, a program, files or cases for the open one, or a maze. */
export async function openProgram(arrival: Arrival, encoding: Encoding): Promise<void> {
  const editor = useMazeEditor();
  const { program: programKey } = useProject().choice;
  const { folder, files } = arrival;
  const only = folder === null && files.length === 1 ? files[0] : null;
  const areProjects = await Promise.all(files.map(({ file }) => isProjectFile(file)));
  if (files.length > 0 && areProjects.every(Boolean)) {
    for (const { file } of files) await openProjectFile(file);
    return;
  }
  if (areCases(arrival)) return addCases(arrival, encoding);
  if (only && !isSource(only.name)) return editor.preview(only.file);
  if (!files.some(({ name }) => isSource(name)) && (folder !== null || programKey === null))
    return refuse("programs.noSource");

  await readFiles(withoutExecutables(arrival), encoding, (read) => {
    const { files: texts, cases } = splitOffCases(read);
    const [first] = inReadingOrder(texts);
    const isWhole = folder !== null || (isSource(first.name) && hasMain(first.text));
    function openApart(): void {
      createProgram(texts, folder);
      if (cases.length > 0) useCaseEditor().add(cases);
    }
    if (hasMain(first.text) && awaitsAnswer(programKey))
      return useFiles().answerWith(texts, openApart);
    if (!isWhole && programKey !== null) addTo(programKey, texts);
    else if (!isWhole && only && readMaze(first.text).kind === "maze") editor.preview(first.text);
    else createProgram(texts, folder);
    if (cases.length > 0) useCaseEditor().add(cases);
  });
}
