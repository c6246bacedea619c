import { Machine } from "@mazestep/machine";
import { expect, vi } from "vitest";
import { dataFilesAmong, Recording, type RunSettings } from "../time/recording";
import { filesOf, type Source } from "./programs";
import { recordC } from "./run";
import { stateOf } from "./state";

function endOf(recording: Recording) {
  const { ending, length, work, findings, output } = recording;
  const state = recording.read(length, stateOf);
  return { ending, length, work, findings, output: output.terminal(), state };
}

/** Records a program as usual, and checks that it leaves the same as WebAssembly from its first step. */
export function recordBothWays(source: Source, settings: RunSettings = {}) {
  const usual = recordC(source, settings);
  const early = vi
    .spyOn(Machine.prototype, "speedUpIfDue")
    .mockImplementation(Machine.prototype.speedUp);
  try {
    const other = new Recording(usual.program, dataFilesAmong(filesOf(source)), settings);
    while (!other.ending) other.advance();
    const { registers, words } = other.read(0, ({ state }) => state.memory);
    expect(registers.buffer === words.buffer, "it has moved to an arena").toBe(true);
    expect(endOf(other)).toEqual(endOf(usual));
  } finally {
    early.mockRestore();
  }
  return usual;
}
