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

/** Has `check` see each module first. `vi.unstubAllGlobals` ends that. */
export function checkModules(check: (bytes: BufferSource) => void) {
  class Module extends WebAssembly.Module {
    constructor(bytes: BufferSource) {
      check(bytes);
      super(bytes);
    }
  }
  vi.stubGlobal("WebAssembly", Object.create(WebAssembly, { Module: { value: Module } }));
}

/**
 * Records a program as usual. It must leave the same if it is WebAssembly from its first step, and
 * again in a replay, whose translation handles the findings that the run has met.
 */
export function recordBothWays(source: Source, settings: RunSettings = {}) {
  const usual = recordC(source, settings);
  const expected = endOf(usual);
  const other = new Recording(usual.program, dataFilesAmong(filesOf(source)), settings);
  const validities: boolean[] = [];
  checkModules((bytes) => validities.push(WebAssembly.validate(bytes)));
  const early = vi.spyOn(Machine.prototype, "speedUpIfDue");
  early.mockImplementation(Machine.prototype.speedUp);
  try {
    while (!other.ending) other.advance();
    (early.mock.contexts[0] as Machine).speedUp();
    expect(endOf(other)).toEqual(expected);
    expect(other.read(0, (reader) => reader.step)).toBe(0);
    expect(endOf(other)).toEqual(expected);
  } finally {
    early.mockRestore();
    vi.unstubAllGlobals();
  }
  expect(new Set(validities)).toEqual(new Set([true]));
  return usual;
}
