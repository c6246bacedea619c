import type { SourceFile } from "@mazestep/recorder";

/** Everything that decides a run. */
export interface Runnable {
  /** Sources, headers, and the data files that `fopen` sees. */
  readonly files: readonly SourceFile[];
  /** Left out, the files' extensions decide. */
  readonly language?: "c" | "c++";
  /**
   * What the files were saved in, as `TextDecoder` names it, such as "GBK". The program's strings,
   * data files and input have that encoding's bytes. Left out, it is UTF-8.
   */
  readonly encoding?: string;
  /** All that has been typed for standard input. */
  readonly input?: string;
  /** Whether a read past the input meets the end of file. Otherwise it waits. */
  readonly isInputClosed?: boolean;
  /** Whether ■ and → take two cells of the console, as they do on Chinese Windows. */
  readonly hasWideSymbols?: boolean;
  readonly seed?: number;
  /** What `main` is given after the program's name: words, with quotes around one that has spaces. */
  readonly args?: string;
  readonly maxSteps?: number;
}

/** Equal for two projects that run alike. Positions store it, so its recipe must stay. */
export function identityOf({
  files,
  language,
  encoding,
  input,
  isInputClosed,
  seed,
  args,
}: Runnable): number {
  const sources = files.map(({ name, text }) => [name, text]);
  const text = JSON.stringify([
    sources,
    language,
    encoding,
    input,
    isInputClosed,
    seed,
    ...(args ? [args] : []),
  ]);
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 1000003) + text.charCodeAt(i)) | 0;
  return hash;
}
