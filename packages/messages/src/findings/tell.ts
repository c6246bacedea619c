import type { Release, RuntimeFinding, Site } from "@mazestep/debugger";
import { asText, code, strong, type Part, type Phrasebook, type Sentence } from "../sentence";
import type { findings } from "./en";

type Say = Phrasebook<keyof typeof findings>;
type Of<Kind extends RuntimeFinding["kind"]> = Extract<RuntimeFinding, { kind: Kind }>;

const PARTNERS: Readonly<Record<string, string>> = { new: "delete", "new[]": "delete[]" };

/** The machine clamps an index or an address that is too large, so its figure would be false. */
const FAR = 2 ** 30;

/** The code that the sentences about formats show. */
const FORMAT_EXAMPLES = {
  percent: code("%%"),
  integer: code("%d"),
  float: code("%f"),
  character: code("%c"),
  longDouble: code("long double"),
  extended: code("%Lf"),
};

/** A link to another place, which names its file only if that differs from `from`'s. */
export function linkTo(say: Say, { at, step }: { at: Site; step?: number }, from: Site): Part {
  const text = asText(
    say(at.file === from.file ? "line" : "line-of-file", { line: at.line, file: at.file }),
  );
  return { style: "link", text, at, step };
}

export function tellFinding(say: Say, finding: RuntimeFinding): Sentence {
  const pointer = code("pointer" in finding ? finding.pointer : "");
  switch (finding.kind) {
    case "out-of-bounds":
      return capitalised(tellOutOfBounds(say, finding));
    case "use-after-free":
    case "double-free":
      return [...tellFreed(say, finding), ...tellSharing(say, finding)];
    case "use-after-return": {
      const { variable } = finding;
      if (!variable) return say("use-after-return", { pointer });
      const declared = linkTo(say, variable, finding.at);
      // A reference with the name of its variable is most likely a lambda's capture.
      if (variable.name === finding.pointer)
        return say("use-after-return.capture", {
          pointer,
          declared,
          copy: code(`[${variable.name}]`),
        });
      return say("use-after-return.variable", { pointer, variable: code(variable.name), declared });
    }
    case "use-after-scope":
      return say(finding.kind, {
        variable: code(finding.variable),
        declared: linkTo(say, { at: finding.declared }, finding.at),
        copy: code(`[${finding.variable}]`),
      });
    case "invalid-free":
      return say(`invalid-free.${finding.reason}`, {
        pointer,
        by: code(finding.by),
        allocator: code(finding.allocator),
        partner: code(PARTNERS[finding.allocator] ?? "free"),
        allocated: linkTo(say, finding.allocated ?? finding, finding.at),
      });
    case "null-dereference": {
      const { refusal } = finding;
      if (!refusal) return say(`null-dereference.${finding.of}`, { pointer, fopen: code("fopen") });
      return say("null-dereference.refused", {
        pointer,
        by: code(refusal.by),
        line: linkTo(say, refusal, finding.at),
        megabytes: refusal.bytes / 2 ** 20,
        blocks: refusal.blocks.toLocaleString("en"),
      });
    }
    case "uncaught-exception":
      return tellUncaught(say, finding);
    case "partly-destroyed":
      return say(finding.kind, {
        pointer,
        type: code(finding.type),
        base: code(finding.base),
        destructor: code(`virtual ~${finding.base.replace(/<.*/, "")}()`),
      });
    case "closed-file":
      return say(finding.kind, { pointer });
    case "bad-call":
      return say(finding.callee ? "bad-call.type" : "bad-call", {
        pointer,
        callee: code(finding.callee ?? ""),
      });
    case "stack-overflow":
      return say(
        `stack-overflow.${finding.reason === "no-nearer" && finding.earlier === finding.later ? "stuck" : finding.reason}`,
        {
          function: code(finding.function),
          depth: finding.depth.toLocaleString("en"),
          ...(finding.reason === "no-nearer" && {
            line: finding.test.line,
            earlier: finding.earlier,
            later: finding.later,
            goal: finding.goal,
          }),
        },
      );
    case "out-of-memory":
      if (finding.bytes >= 2 ** 63) return say("out-of-memory.negative");
      return say(finding.kind, { bytes: finding.bytes.toLocaleString("en") });
    case "assertion":
      if (finding.expression === null) return say("assertion.abort", { abort: code("abort") });
      return say("assertion", { expression: code(finding.expression) });
    case "uninitialised-read":
      return tellUninitialised(say, finding);
    case "missing-return":
      return say(finding.kind, { function: code(finding.function), return: code("return") });
    case "endless-loop":
      return say(finding.kind, { since: finding.since.toLocaleString("en") });
    case "removed-element": {
      const { removal } = finding;
      const expression = code(finding.expression);
      if (!removal) return say(finding.kind, { expression });
      const release = code(
        releaseText({ by: removal.by, pointer: removal.container, isHidden: true }),
      );
      return say("removed-element.by", {
        expression,
        release,
        line: linkTo(say, removal, finding.at),
      });
    }
    case "division-by-zero":
    case "signed-overflow":
      return say(finding.kind, { expression: code(finding.expression) });
    case "leak":
      return say("leak", { count: finding.blocks, bytes: finding.bytes });
    case "shared-buffer": {
      const [first, second] = finding.holders.map(code);
      const joined = linkTo(say, finding.joined, finding.at);
      return [...say("shared-buffer", { first, second, joined }), ...advise(say, finding.methodOf)];
    }
    case "format":
      if (finding.reason === "target") {
        const { conversion, argument, stored, target, fitting } = finding;
        return say(fitting ? "format.target-fitting" : "format.target", {
          conversion: code(conversion),
          argument: code(argument),
          stored: code(stored),
          target: code(target),
          fitting: code(fitting ?? ""),
        });
      }
      return say(`format.${finding.reason}`, {
        ...FORMAT_EXAMPLES,
        conversion: code(finding.conversion),
        argument: code(finding.argument),
        address: code(`&${finding.argument}`),
      });
    case "unsupported":
      return say(`unsupported.${finding.construct}`, {
        text: code(finding.text),
        memcpy: code("memcpy"),
        string: code("%s"),
      });
  }
}

function tellUncaught(say: Say, finding: Of<"uncaught-exception">): Sentence {
  const words = {
    throw: code("throw;"),
    try: code("try"),
    catch: code("catch"),
    noexcept: code("noexcept"),
  };
  if (finding.reason === "nothing") return say("uncaught-exception.nothing", words);
  if (finding.reason === "noexcept")
    return say("uncaught-exception.noexcept", { ...words, function: code(finding.function) });
  const { type, message } = finding;
  return say(message ? "uncaught-exception.message" : "uncaught-exception", {
    ...words,
    type: code(type),
    message: code(message ?? ""),
  });
}

function tellUninitialised(say: Say, finding: Of<"uninitialised-read">): Sentence {
  const { origin } = finding;
  const expression = code(finding.expression ?? finding.inside ?? "");
  if (origin && (origin.kind === "no-result" || finding.expression !== null)) {
    const line = linkTo(say, origin, finding.at);
    const fillers = { expression, source: code(origin.text), line, return: code("return") };
    return say(`uninitialised-read.${origin.kind}`, fillers);
  }
  if (finding.expression === null)
    return say("uninitialised-read.inside", { operation: expression });
  return say(finding.kind, { expression });
}

/** What freed a block, as the user wrote it. */
function releaseText({ by, pointer, isHidden }: Omit<Release, "at" | "step">): string {
  if (isHidden)
    return pointer && /^\w/.test(by) && !by.startsWith("operator") ? `${pointer}.${by}` : by;
  return by === "free" ? `free(${pointer})` : by === "realloc" ? by : `${by} ${pointer}`;
}

function tellFreed(say: Say, finding: Of<"use-after-free" | "double-free">): Sentence {
  const { freed } = finding;
  const pointer = code(finding.pointer);
  if (!freed) return say(finding.kind, { pointer });
  const fillers = {
    pointer,
    release: code(releaseText(freed)),
    freed: linkTo(say, freed, finding.at),
  };
  if (finding.kind === "double-free") return say("double-free.freed", fillers);
  // A smart pointer frees the user's own block, which is no element of a container.
  if (freed.isHidden && !finding.isUsersOwn) {
    if (freed.by.startsWith("~"))
      return say("use-after-free.owner", { ...fillers, type: code(freed.by.slice(1)) });
    return say(
      finding.pointer === freed.pointer ? "use-after-free.loop" : "use-after-free.element",
      fillers,
    );
  }
  if (freed.by !== "realloc") return say("use-after-free.freed", fillers);
  const { grower } = finding;
  return say(grower ? "use-after-free.outgrown" : "use-after-free.moved", {
    ...fillers,
    realloc: code(freed.by),
    grower: code(grower ?? ""),
  });
}

/** Why two owners came to free or use one block. A block that `realloc` moved has said enough. */
function tellSharing(
  say: Say,
  { shared, freed, at }: Of<"use-after-free" | "double-free">,
): Sentence {
  if (!shared || freed?.by === "realloc") return [];
  const { holders, joined, destructorOf } = shared;
  const [first, second] = (holders ?? ["", ""]).map(code);
  const cause = joined
    ? say(holders ? "shared.holders" : "shared.copied", {
        first,
        second,
        joined: linkTo(say, joined, at),
      })
    : say("shared.copy", { type: code(destructorOf ?? "") });
  return [...cause, ...advise(say, destructorOf)];
}

function advise(say: Say, className: string | null): Sentence {
  if (className === null) return say("shared.advice");
  return say("shared.class-advice", { type: code(className), assignment: code("operator=") });
}

function tellOutOfBounds(say: Say, finding: Of<"out-of-bounds">): Sentence {
  const operation = code(finding.inside ?? "");
  switch (finding.of) {
    case "container": {
      const { container, index, length } = finding;
      const fillers = { container: code(container), index: strong(index), last: length - 1 };
      return say(length > 0 ? "out-of-bounds.container" : "out-of-bounds.no-elements", fillers);
    }
    case "negative-size":
      return say("out-of-bounds.negative-size", {
        container: code(finding.container),
        size: strong(finding.size),
      });
    case "empty":
    case "position":
    case "end":
    case "key":
      return say(`out-of-bounds.${finding.of}`, {
        container: code(finding.container),
        operation,
        empty: code("empty()"),
        end: code("end()"),
      });
    case "negative-length":
      return say("out-of-bounds.negative-length", { array: code(finding.array) });
    case "constant":
    case "nothing":
      return say(`out-of-bounds.${finding.of}`, { pointer: code(finding.pointer) });
  }
  if (finding.inside) return tellOutsideRange(say, finding, finding.inside);
  switch (finding.of) {
    case "elements":
      return say("out-of-bounds.elements", { container: code(finding.container) });
    case "array": {
      const { access, array, index, length } = finding;
      return say(Math.abs(index) < FAR ? "out-of-bounds.array" : "out-of-bounds.far", {
        pointer: code(array),
        access: asText(say(access)),
        array: code(array),
        index: strong(index),
        last: length - 1,
      });
    }
    case "block":
      return tellOutsideBlock(say, finding);
  }
}

/** Hidden code has gone outside what the user gave it. */
function tellOutsideRange(say: Say, finding: Of<"out-of-bounds">, inside: string): Sentence {
  const operation = code(inside);
  if (/^(?:operator>>|getline|get|read)$/.test(inside) && finding.of === "block")
    return say("out-of-bounds.input", { room: finding.size });
  const hint =
    inside === "sort" ? say("out-of-bounds.order", { strict: code("<"), loose: code("<=") }) : [];
  return [...say("out-of-bounds.inside", { operation }), ...hint];
}

function tellOutsideBlock(say: Say, finding: Extract<RuntimeFinding, { of: "block" }>): Sentence {
  const { variable, allocated, size, offset, length, elementSize, by } = finding;
  const pointer = code(finding.pointer);
  if (by && offset >= 0 && offset <= size) {
    const room = size - offset;
    const isUnterminated =
      finding.access === "read" && length === room + 1 && !/^mem|^fwrite/.test(by);
    const fillers = { by: code(by), pointer, needed: length, room, terminator: code("'\\0'") };
    return say(isUnterminated ? "out-of-bounds.unterminated" : "out-of-bounds.library", fillers);
  }
  const fillers = {
    access: asText(say(finding.access)),
    pointer,
    size,
    offset,
    elementSize,
    index: strong(Math.floor(offset / elementSize)),
    last: size / elementSize - 1,
    variable: code(variable ?? ""),
    allocated: linkTo(say, allocated ?? finding, finding.at),
    example: code(`sizeof *${finding.pointer}`),
  };
  if (Math.abs(offset) >= FAR) return say("out-of-bounds.far", fillers);
  if (allocated && size < elementSize) return say("out-of-bounds.too-small", fillers);
  if (!allocated && !variable) return say("out-of-bounds.unnamed", fillers);
  const whole = allocated ? "block" : "variable";
  const isOfElements = size > elementSize && size % elementSize === 0;
  return say(`out-of-bounds.${whole}${isOfElements ? "-element" : ""}`, fillers);
}

function capitalised([first, ...rest]: Sentence): Sentence {
  return first.style === "plain"
    ? [{ ...first, text: first.text[0].toUpperCase() + first.text.slice(1) }, ...rest]
    : [first, ...rest];
}
