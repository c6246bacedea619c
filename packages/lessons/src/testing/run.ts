import type { Project } from "@mazestep/scene";
import { Workbench } from "@mazestep/workbench";
import { defaultInput, findLesson, findMaze, lessonProject } from "../index";

export const createWorkbench = () => new Workbench(() => Promise.resolve());

function found<Thing>(thing: Thing | null | undefined): Thing {
  if (!thing) throw new Error("Not found");
  return thing;
}

export const lessonNamed = (id: string) => found(findLesson(id));

export function projectOf(id: string, variant?: string, maze?: string): Project {
  const lesson = lessonNamed(id);
  return lessonProject(
    lesson,
    variant ?? lesson.variants[0].id,
    maze ? found(findMaze(maze)).maze : defaultInput(lesson),
  );
}

export function edited(project: Project, before: string, after: string): Project {
  found(project.files.find(({ text }) => text.includes(before)));
  return {
    ...project,
    files: project.files.map(({ name, text }) => ({ name, text: text.replace(before, after) })),
  };
}

export async function reportOf(project: Project) {
  const report = found(await createWorkbench().report(project));
  return { ...report, stdout: new TextDecoder().decode(report.stdout) };
}

/** A workbench with everything recorded, whose commands give the view of its runs. */
export async function opened(...projects: Project[]) {
  const workbench = createWorkbench();
  const runsOf = (view: ReturnType<Workbench["view"]>) => {
    if (view.kind !== "runs") throw new Error(JSON.stringify(view.findings));
    return view;
  };
  await workbench.prepare(projects);
  let view = runsOf(workbench.open(projects));
  while (view.isWorking) view = runsOf(await workbench.work());
  const go = async (command: Parameters<Workbench["go"]>[0]) => runsOf(await workbench.go(command));
  return {
    workbench,
    view,
    go,
    open: (...others: Project[]) => runsOf(workbench.open(others)),
    step: (direction: 1 | -1 = 1) => go({ kind: "step", direction }),
    toMove: (to: number) => go({ kind: "scrub", to }),
  };
}
