import type { Key } from "node:readline";
import { generateMaze, MIN_GENERATED_SIDE } from "@mazestep/core";
import { lessonProject } from "@mazestep/lessons";
import { asText } from "@mazestep/messages";
import type { Command } from "@mazestep/debugger";
import { OPENING } from "@mazestep/debugger/plain";
import type { Project } from "@mazestep/scene";
import type { View } from "@mazestep/workbench";
import type { LessonChoice } from "../options/lesson";
import { createWorkbench } from "../run/workbench";
import { voice } from "../voice";
import { drawMaze } from "./picture";
import { painted, Terminal } from "./terminal";

export const MAX_SPEED = 1000;

/** Faster than this, a frame takes several moves. */
const FRAMES_PER_SECOND = 50;

const KEYS = "space pause  ←/→ step  +/- speed  r restart  n new maze  q quit";

/** Below the maze: the status, two lines of narration, and the keys. */
const TEXT_ROWS = 4;

/** Animates a lesson in the terminal, until the user quits. */
export class Player {
  private readonly workbench = createWorkbench();
  private readonly terminal: Terminal;
  private view: View;
  private isPlaying = true;
  private timer: NodeJS.Timeout | undefined;

  /** `speed` is in moves a second. */
  constructor(
    private choice: LessonChoice,
    private seed: number,
    private speed: number,
    private readonly onQuit: (project: Project) => void,
  ) {
    this.workbench.setUnit("move");
    this.view = this.workbench.open([this.project], OPENING);
    this.terminal = new Terminal(
      (key) => this.press(key),
      () => this.show(),
    );
    this.show();
  }

  private get project(): Project {
    const { lesson, variant, input } = this.choice;
    return lessonProject(lesson, variant, input);
  }

  private press({ name, sequence, ctrl }: Key): void {
    if (name === "q" || name === "escape" || (ctrl && name === "c")) return this.quit();
    if (name === "left" || name === "right") {
      this.isPlaying = false;
      return this.go({ kind: "step", direction: name === "left" ? -1 : 1 });
    }
    if (name === "r" || name === "home") return this.go({ kind: "start" });
    if (name === "end") return this.go({ kind: "end" });
    if (name === "space") this.isPlaying = !this.isPlaying;
    else if (name === "n") this.newMaze();
    else if (sequence === "+" || sequence === "=" || name === "up")
      this.speed = Math.min(MAX_SPEED, 2 * this.speed);
    else if (sequence === "-" || name === "down") this.speed = Math.ceil(this.speed / 2);
    this.show();
  }

  private newMaze(): void {
    const { input } = this.choice;
    const [rows, cols] = [input.rows, input.cols].map((side) => Math.max(side, MIN_GENERATED_SIDE));
    const plot = { rows, cols, seed: ++this.seed };
    this.choice = {
      ...this.choice,
      input: "seed" in input ? plot : generateMaze({ ...plot, loops: 0 }),
    };
    this.view = this.workbench.open([this.project], OPENING);
    this.isPlaying = true;
  }

  private go(command: Command): void {
    void this.workbench.go(command).then((view) => {
      this.view = view;
      this.show();
    });
  }

  private show(): void {
    clearTimeout(this.timer);
    const { view, speed, terminal } = this;
    if (view.kind !== "runs") return this.quit();
    const [{ scene, story }] = view.runs;
    const { rows, columns } = terminal.size;
    const sentence = asText(voice.story(story, { scene }));
    const cut =
      sentence.length < columns ? sentence.length : sentence.lastIndexOf(" ", columns - 1);
    const state = !view.canGoOn ? "ended" : this.isPlaying ? "playing" : "paused";
    terminal.draw([
      ...(scene?.kind === "maze" ? drawMaze(scene, rows - TEXT_ROWS, columns) : []),
      painted(
        `${this.choice.lesson.title.en} · move ${view.cursor} · ${speed} moves/s · ${state}`,
        "1",
      ),
      sentence.slice(0, cut),
      sentence.slice(cut + 1),
      painted(KEYS, "2"),
    ]);

    // With no keyboard, nobody could quit.
    if (!view.canGoOn && !process.stdin.isTTY) return this.quit();
    if (state !== "playing") return;
    const count = Math.ceil(speed / FRAMES_PER_SECOND);
    this.timer = setTimeout(
      () => this.go({ kind: "step", direction: 1, count }),
      (1000 * count) / speed,
    );
  }

  private quit(): void {
    this.isPlaying = false;
    clearTimeout(this.timer);
    this.terminal.close();
    this.onQuit(this.project);
  }
}
