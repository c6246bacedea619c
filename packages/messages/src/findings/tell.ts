import type { Release, RuntimeFinding, Site } from "@mazestep/scene";
import { asText, code, strong, type Part, type Phrasebook, type Sentence } from "../sentence";
import type { findings } from "./en";

type Say = Phrasebook<keyof typeof findings>;
type OutOfBounds = Extract<RuntimeFinding, { kind: "out-of-bounds" }>;

/** A link to another place, which names its file only if that differs from `from`'s. */
export function linkTo(say: Say, { at, step }: { at: Site; step?: number }, from: Site): Part {
  const text = asText(
    say(at.file === from.file ? "line" : "line-of-file", { line: at.line, file: at.file }),
  );
  return { style: "link", text, at, step };
}

export function tellFinding(say: Say, finding: RuntimeFinding): Sentence {
  const released = (freed: Release): Record<string, Part> => ({
    release: code(freed.by === "free" ? `free(${freed.pointer})` : freed.by),
    realloc: code(freed.by),
    freed: linkTo(say, freed, finding.at),
  });
  const pointer = code("pointer" in finding ? finding.pointer : "");

  switch (finding.kind) {
    case "out-of-bounds":
      return capitalised(tellOutOfBounds(say, finding));
    case "use-after-free": {
      const { freed, grower } = finding;
      if (!freed) return say("use-after-free", { pointer });
      const fillers = { pointer, ...released(freed), grower: code(grower ?? "") };
      if (freed.by === "free") return say("use-after-free.freed", fillers);
      return say(grower ? "use-after-free.outgrown" : "use-after-free.moved", fillers);
    }
    case "use-after-return": {
      const { variable } = finding;
      if (!variable) return say("use-after-return", { pointer });
      const declared = linkTo(say, variable, finding.at);
      return say("use-after-return.variable", { pointer, variable: code(variable.name), declared });
    }
    case "double-free":
      return finding.freed
        ? say("double-free.freed", { pointer, ...released(finding.freed) })
        : say("double-free", { pointer });
    case "invalid-free":
      return say(`invalid-free.${finding.reason}`, { pointer, malloc: code("malloc") });
    case "null-dereference":
      return say(finding.kind, { pointer });
    case "stack-overflow":
      return say(`stack-overflow.${finding.reason}`, {
        function: code(finding.function),
        depth: finding.depth.toLocaleString("en"),
      });
    case "assertion":
      if (finding.expression === null) return say("assertion.abort", { abort: code("abort") });
      return say("assertion", { expression: code(finding.expression) });
    case "division-by-zero":
    case "uninitialised-read":
    case "signed-overflow":
      return say(finding.kind, { expression: code(finding.expression) });
    case "leak":
      return say("leak", { count: finding.blocks, bytes: finding.bytes });
    case "shared-buffer": {
      const [first, second] = finding.holders.map(code);
      return say("shared-buffer", {
        first,
        second,
        joined: linkTo(say, finding.joined, finding.at),
      });
    }
    case "unsupported":
      return say(`unsupported.${finding.construct}`, {
        text: code(finding.text),
        memcpy: code("memcpy"),
      });
  }
}

function tellOutOfBounds(say: Say, finding: OutOfBounds): Sentence {
  const access = asText(say(finding.access));
  if (finding.of === "array") {
    const { array, index, length } = finding;
    return say("out-of-bounds.array", {
      access,
      array: code(array),
      index: strong(index),
      last: length - 1,
    });
  }
  const pointer = code(finding.pointer);
  if (finding.of !== "block") return say(`out-of-bounds.${finding.of}`, { pointer });
  const { variable, allocated, size, offset, elementSize } = finding;
  const fillers = { access, pointer, size, offset, elementSize };
  if (!allocated) {
    return say(variable ? "out-of-bounds.variable" : "out-of-bounds.unnamed", {
      ...fillers,
      variable: code(variable ?? ""),
    });
  }
  return say(size < elementSize ? "out-of-bounds.too-small" : "out-of-bounds.block", {
    ...fillers,
    allocated: linkTo(say, allocated, finding.at),
    example: code(`sizeof *${finding.pointer}`),
  });
}

function capitalised([first, ...rest]: Sentence): Sentence {
  return first.style === "plain"
    ? [{ ...first, text: first.text[0].toUpperCase() + first.text.slice(1) }, ...rest]
    : [first, ...rest];
}
