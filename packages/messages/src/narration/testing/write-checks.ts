import { resolve, type Datum } from "@mazestep/recorder";
import type { Check, Hearing } from "./claims";
import type { Root } from "./memory";
import { namesCall, numberIn, shows, valueOf } from "./values";
import type { Witness } from "./witness";

/** Whether this call has itself given the variable a value, and has not left its block since. */
function isLive(witness: Witness, step: number, { frame, variable, datum }: Root): boolean {
  if (!frame || !variable || frame.code.parameters.some((each) => each === variable)) return true;
  const { point } = witness.recording.moment(step);
  const { reader } = witness.at(step);
  const callee = [...reader.frames()].find(({ depth }) => depth === frame.depth + 1);
  const { scope } = (callee && reader.callSiteOf(callee)) ?? point;
  const isDeclaredBare = !scope.variables().includes(variable);
  const isOwn =
    reader.isInHeap(datum.address) ||
    witness.recording.lastWrite([{ address: datum.address, size: 1 }], step) >= frame.entered;
  return isOwn && !isDeclaredBare;
}

/** What the name means after the step, of all that the step wrote to. */
function written({ witness, step, text }: Hearing, gap: string = "name"): Root[] {
  const { writes } = witness.recording.moment(step);
  const memory = witness.at(step);
  const isNear = ({ datum }: Root): boolean =>
    datum.type.kind === "struct" ||
    datum.type.kind === "array" ||
    writes.some(
      ({ address, size }) => address < datum.address + 8 && datum.address < address + size,
    );
  return memory.places(text(gap)).filter(isNear);
}

const isSet: Check = (hearing) =>
  written(hearing).some(({ datum }) =>
    shows(hearing.witness.at(hearing.step), datum, hearing.text("after")),
  );

const changesFrom =
  (gap: string): Check =>
  (hearing) => {
    const { witness, step, text } = hearing;
    const wasSo = (root: Root): boolean =>
      shows(witness.at(step - 1), root.datum, text(gap)) && isLive(witness, step - 1, root);
    return isSet(hearing) && written(hearing).some(wasSo);
  };

function isSamePlace(hearing: Hearing, gap: string): boolean {
  const addresses = written(hearing).map(({ datum }) => datum.address);
  return (
    hearing.text(gap) !== hearing.text("name") &&
    written(hearing, gap).some(({ datum }) => addresses.includes(datum.address))
  );
}

const frees: Check = ({ witness, step, text }) => {
  const [before, after] = [witness.at(step - 1), witness.at(step)];
  const datum = before.places(text("pointer")).at(0)?.datum;
  if (!datum) return false;
  const { block } = before.reader.pointer(datum);
  const [was, is] = [before, after].map(({ reader }) => reader.block(block)?.isAlive === true);
  return was && !is && shows(before, datum, text("target"));
};

export const WRITE_CHECKS = {
  wrote: changesFrom("before"),
  "wrote.first": isSet,
  "wrote.same": changesFrom("after"),
  "wrote.pointer": isSet,
  "wrote.pointer.block": isSet,
  "wrote.pointer.instead": changesFrom("before"),
  "wrote.pointer.same": changesFrom("after"),
  "wrote.size": (hearing) =>
    written(hearing).some(({ datum }) =>
      ["before", "after"].every(
        (gap, i) =>
          resolve(hearing.witness.at(hearing.step - 1 + i).reader, datum).elements?.count ===
          hearing.number(gap),
      ),
    ),
  "wrote.formula"({ witness, step, text }) {
    const { at } = witness.recording.moment(step).point;
    const line = witness.project.files.find(({ name }) => name === at.file)?.text.split("\n")[
      at.line - 1
    ];
    const [value, after] = [
      valueOf(witness.at(step - 1), text("formula")),
      numberIn(text("after")),
    ];
    const isQuoted = text("formula")
      .split(/\[\d+\]/)
      .every((part) => line?.includes(part));
    return isQuoted && (value === null || Number.isNaN(after) || value === after);
  },
  "wrote.other": (hearing) => isSamePlace(hearing, "other"),
  "wrote.others": (hearing) => isSamePlace(hearing, "other") && isSamePlace(hearing, "third"),
  "wrote.shared"(hearing) {
    const memory = hearing.witness.at(hearing.step);
    const start = ({ datum }: { datum: Datum }): number =>
      datum.type.kind === "pointer" ? memory.reader.pointer(datum).address : datum.address;
    const others = memory.places(hearing.text("other")).map(start);
    return written(hearing, "pointer").some((each) => others.includes(start(each)));
  },
  "wrote.undo"(hearing) {
    const { witness, step, text } = hearing;
    return [...witness.at(step).reader.frames()].some(
      (frame) =>
        namesCall(witness, frame, text("call")) &&
        written(hearing).some(({ datum }) =>
          shows(witness.at(frame.entered), datum, text("after")),
        ),
    );
  },
  freed: frees,
  "freed.block": frees,
} satisfies Record<string, Check>;
