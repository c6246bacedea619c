import type { Cell } from "@mazestep/core";
import type { Ending, Work } from "@mazestep/recorder";
import { unpack } from "../cells";
import { sceneAt } from "../picture/scene";
import type { Verdict } from "../picture/verdict";
import type { Project } from "./project";
import { Run, type Finding } from "./run";

/** A zero byte, or one that could not be decoded. */
const NOT_TEXT = /[\0\ufffd]/;

/** What a whole run came to. */
export interface Report {
  readonly status: Ending["status"] | "compile-error";
  readonly limit: "steps" | "output" | null;
  readonly exitCode: number | null;
  readonly steps: number;
  /** In UTF-8, whatever the project's encoding. */
  readonly stdout: Uint8Array;
  /** What the program left in files. `text` is null where the bytes are not text. */
  readonly files: readonly { name: string; bytes: Uint8Array; text: string | null }[];
  readonly findings: readonly Finding[];
  readonly scene: {
    readonly calls: number;
    readonly maxDepth: number;
    readonly marks: number[][];
    readonly route: Cell[];
    readonly verdict: Verdict;
  } | null;
}

/** Runs a prepared project to its end. */
export function* reportOn(project: Project): Work<Report> {
  const run = Run.open(project);
  if (run instanceof Run) yield* run.recordForReport();
  return reportOf(run);
}

/** The run must have ended. */
export function reportOf(run: Run | readonly Finding[]): Report {
  if (!(run instanceof Run)) {
    return {
      status: "compile-error",
      limit: null,
      exitCode: null,
      steps: 0,
      stdout: new Uint8Array(),
      files: [],
      findings: run,
      scene: null,
    };
  }
  const { ending, length, output, program } = run.recording;
  if (!ending) throw new Error("The run has not ended");
  const scene = run.search && sceneAt(run.search, length);
  return {
    status: ending.status,
    limit: ending.status === "limit" ? ending.of : null,
    exitCode: ending.status === "exited" ? ending.exitCode : null,
    steps: length,
    stdout: program.codec.transcoder()(output.bytes.slice()),
    files: run.recording.at(length).writtenFiles.map(({ name, bytes }) => {
      const text = program.codec.decode(bytes);
      return { name, bytes: bytes.slice(), text: NOT_TEXT.test(text) ? null : text };
    }),
    findings: run.findings,
    scene: scene && {
      calls: scene.counts.entered,
      maxDepth: scene.counts.deepest,
      marks: Array.from({ length: scene.rows }, (_, row) => [
        ...scene.grid.subarray(row * scene.cols, (row + 1) * scene.cols),
      ]),
      route: scene.answer.isDangling ? [] : unpack(scene.route),
      verdict: scene.verdict,
    },
  };
}
