import { compile, loadCpp } from "@mazestep/compiler";
import { expect, test } from "vitest";
import { Machine } from "../../machine";
import { Outgrown } from "../../memory/memory";
import { Register } from "../../memory/registers";

await loadCpp();

/** Sizes and offsets on both sides of each limit, with blocks that are reused, shared and misused. */
const MIXED = `
  #include <algorithm>
  #include <cctype>
  #include <cstdlib>
  #include <cstring>
  #include <string>
  #include <vector>
  using namespace std;
  struct Holder { char *text; };
  bool before(const string &a, const string &b) { return a < b; }

  int main() {
    int total = 0;
    vector<string> words;
    for (int i = 0; i < 1500; i++) {
      int size = i % 3 ? 200 + rand() % 100 : rand() % 70, cut = rand() % (size + 1);
      char *one = (char *)malloc(size + 1), *other = new char[size + 1];
      memset(one, 'a' + i % 3, size), one[size] = 0, one[cut / 2] = rand();
      memcpy(other, one, i % 50 ? size + 1 : cut);
      memmove(one + i % 2 * cut, one + (i + 1) % 2 * cut, size - cut);
      one[size] = other[size] = 0;
      total += memcmp(one, other, size) + strcmp(other, one + cut) + strlen(other) + abs(cut - 40);
      total += isalpha(i % 300 - 20) + ispunct(i % 130) + toupper(i % 200 - 9) + tolower(i % 128);
      total += memchr(other + cut, i % 2 ? one[cut / 2] : 0, size - cut + i % 2) != 0;
      Holder holder = {i % 7 ? 0 : one}, copy = holder;
      words.push_back(other);
      if (i % 4) words.pop_back();
      free(copy.text ? copy.text : one), free(0);
      if (i % 100) delete[] other;
      else free(other);
    }
    sort(words.begin(), words.end(), before);
    return total;
  }`;

const DEAF = { read() {}, willWrite() {}, compared() {}, called() {} };

function endOf(drive: (machine: Machine) => unknown) {
  const { program } = compile([{ name: "main.cpp", text: MIXED }]);
  if (!program) throw new Error("It does not compile");
  const world = { seed: 1, input: "", isInputClosed: true, dataFiles: [], maxWork: Infinity };
  const machine = new Machine(program, world);
  const { memory, reporter } = machine.state;
  const start = memory.snapshot();
  for (;;) {
    try {
      const ending = drive(machine);
      memory.registers[Register.stop] = 0;
      const { registers, data, table } = memory.snapshot();
      const filled = [...data, ...table].filter(({ planes }) => planes !== 0);
      const pages = filled.map(({ words }) => Buffer.from(words.buffer).toString("base64")).sort();
      return { ending, findings: reporter.findings, registers, pages };
    } catch (error) {
      if (!(error instanceof Outgrown)) throw error;
      machine.enlarge(error);
      memory.restore(start);
    }
  }
}

test("a shortcut leaves the machine as its library function does", () => {
  const observed = endOf((machine) => machine.observe(1e6, DEAF));
  expect(observed.ending).toMatchObject({ status: "exited" });
  expect(new Set(observed.findings.map(({ kind }) => kind))).toEqual(
    new Set(["uninitialised-read", "invalid-free"]),
  );
  expect(endOf((machine) => machine.run(1e6))).toEqual(observed);
  expect(endOf((machine) => (machine.speedUp(), machine.run(1e6)))).toEqual(observed);
});
