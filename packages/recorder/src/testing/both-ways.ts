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

/**
 * Records a program as usual. It must leave the same if it is WebAssembly from its first step, and
 * again in a replay, whose translation handles the findings that the run has met.
 */
export function recordBothWays(source: Source, settings: RunSettings = {}) {
  const usual = recordC(source, settings);
  const expected = endOf(usual);
  const other = new Recording(usual.program, dataFilesAmong(filesOf(source)), settings);
  const early = vi.spyOn(Machine.prototype, "speedUpIfDue");
  early.mockImplementation(Machine.prototype.speedUp);
  try {
    while (!other.ending) other.advance();
    (early.mock.contexts[0] as Machine).speedUp();
  } finally {
    early.mockRestore();
  }
  expect(endOf(other)).toEqual(expected);
  const { registers, words } = other.read(0, ({ state }) => state.memory);
  expect(registers.buffer === words.buffer, "it has moved to an arena").toBe(true);
  expect(endOf(other)).toEqual(expected);
  return usual;
}
