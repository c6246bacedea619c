import type { Finding } from "@mazestep/debugger";
import type { Ending, Work } from "@mazestep/recorder";
import { Depiction, type AnyForms, type Project } from "@mazestep/scene";
import type { Gallery } from "@mazestep/scene/gallery";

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
  readonly scene: AnyForms["summary"] | null;
  /** The pictures that the page would offer, best first, if they were asked for. */
  readonly pictures: readonly { kind: string; of: string }[];
}

/** Runs a prepared project to its end. With `gallery`, it also proposes figures. */
export function* reportOn(project: Project, gallery?: typeof Gallery): Work<Report> {
  const opened = Depiction.open(project);
  if (!(opened instanceof Depiction)) {
    return {
      status: "compile-error",
      limit: null,
      exitCode: null,
      steps: 0,
      stdout: new Uint8Array(),
      files: [],
      findings: opened,
      scene: null,
      pictures: [],
    };
  }
  const { run } = opened;
  while (!run.isStudied) yield run.work();
  const scene = opened.picture?.summarise ? yield* opened.picture.summarise() : null;
  yield* run.recordToEnd();
  const { ending, length, output, program } = run.recording;
  if (!ending) throw new Error("The run has not ended");
  return {
    status: ending.status,
    limit: ending.status === "limit" ? ending.of : null,
    exitCode: ending.status === "exited" ? ending.exitCode : null,
    steps: length,
    stdout: program.codec.transcoder()(output.bytes.slice()),
    files: run.recording
      .read(length, (reader) => reader.writtenFiles)
      .map(({ name, bytes }) => {
        const text = program.codec.decode(bytes);
        return { name, bytes: bytes.slice(), text: NOT_TEXT.test(text) ? null : text };
      }),
    findings: run.findings,
    scene,
    pictures: gallery ? yield* picturesOf(opened, gallery) : [],
  };
}

function* picturesOf(
  { run, picture, binding }: Depiction,
  gallery: typeof Gallery,
): Work<Report["pictures"]> {
  if (picture && binding) return [{ kind: binding.kind, of: picture.subject }];
  const exhibits = (yield* gallery.of(run.recording)).exhibits([], true);
  return exhibits.map(({ kind, names }) => ({ kind, of: names[0] }));
}
