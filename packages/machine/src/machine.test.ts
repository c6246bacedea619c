import { compile, loadCpp } from "@mazestep/compiler";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Machine } from "./machine";

await loadCpp();

/** Frames of many sizes, so that their ends, arguments and results fall across pages. */
const FRAMES = `
  #include <vector>
  struct Wide { int cells[700]; };
  struct Huge { int cells[2100]; int last; };

  int middling(Wide wide, int depth) {
    int first = depth, *pointed = &first;
    wide.cells[699] = depth;
    int last = depth > 0 ? middling(wide, depth - 1) : 0;
    first = last + *pointed;
    return first;
  }

  Huge large(int before, Huge huge, int after) {
    int own[1500], varying[after + 1];
    own[1499] = varying[0] = huge.last = before;
    int last = middling(Wide(), after);
    huge.cells[1024] = last;
    return huge;
  }

  int viaLarge(int mark, int depth) { return large(mark, Huge(), depth).last; }

  int small(int depth) {
    int padding[100], mark = depth;
    int (*again)(int) = small;
    if (depth > 0) mark += depth % 2 ? small(depth - 1) : again(depth - 1);
    std::vector<int> cells(2, mark);
    if (depth % 9 == 0) mark += viaLarge(mark, depth % 4);
    return (mark + cells[1]) % 100;
  }

  int main() { return small(30); }`;

function machineFor(text: string) {
  const { program, findings } = compile([{ name: "main.cpp", text }]);
  if (!program) throw new Error(JSON.stringify(findings));
  const world = { seed: 1, input: "", isInputClosed: true, dataFiles: [], maxWork: Infinity };
  return new Machine(program, world);
}

test("a snapshot holds all that the steps before it wrote, and undoes all that came after", () => {
  const machine = machineFor(FRAMES);
  const { memory, layout, reporter } = machine.state;
  const contents = () =>
    [memory.words, memory.shadowWords, memory.stamps].map(({ buffer }) =>
      Buffer.from(buffer.slice(layout.stackStart, layout.stackStart + (1 << 17))),
    );
  const isSame = (others: Buffer[]) => contents().every((plane, i) => plane.equals(others[i]));

  let ending = null;
  for (const count of fc.sample(fc.integer({ min: 1, max: 4 }), { seed: 1, numRuns: 1000 })) {
    const [earlier, before] = [memory.snapshot(), contents()];
    ending = machine.run(machine.step + count);
    const [later, after] = [memory.snapshot(), contents()];
    memory.restore(earlier);
    expect(isSame(before), `back to step ${machine.step}`).toBe(true);
    memory.restore(later);
    expect(isSame(after), `on to step ${machine.step}`).toBe(true);
    if (ending) break;
  }
  expect(ending?.status).toBe("exited");
  expect(reporter.findings).toEqual([]);
});
