import { describe, expect, test } from "vitest";
import { recordC, runC } from "./testing/run";
import { stateOf } from "./testing/state";

const SUM = String.raw`
  #include <stdio.h>
  int main(void) {
    int rows = 0, cols = 0;
    printf("size? ");
    scanf("%d%d", &rows, &cols);
    printf("%d", rows * cols);
  }`;

describe("a read that lacks input", () => {
  test("waits at its line, with the prompt shown", () => {
    const recording = recordC(SUM);
    expect(recording.ending).toEqual({ status: "waiting", for: "line" });
    expect(recording.moment(recording.length).point.at.line).toBe(6);
    expect(runC(SUM).stdout).toBe("size? ");
  });

  test("waits again if it has only part of what it needs", () => {
    expect(runC(SUM, { input: "3\n" }).status).toBe("waiting");
  });

  test("goes on with more input, and the steps before it stay as they were", () => {
    const waiting = recordC(SUM, { input: "3\n" });
    const resumed = recordC(SUM, { input: "3\n4\n" });
    expect(new TextDecoder().decode(resumed.output.terminal())).toBe("size? 3\n4\n12");
    for (let step = 0; step < waiting.length; step++) {
      expect(resumed.read(step, stateOf)).toEqual(waiting.read(step, stateOf));
    }
  });

  test("meets the end of file if the input is closed", () => {
    expect(runC(SUM, { input: "3", isInputClosed: true }).stdout).toBe("size? 0");
  });

  test("asks a terminal for each line once, however often the step is replayed", () => {
    const lines = ["3\n", "4\n"];
    const asked: number[] = [];
    const read = (known: number) => {
      asked.push(known);
      return new TextEncoder().encode(lines.shift());
    };
    const recording = recordC(SUM, { host: { read, show() {}, sleep() {} } });
    for (let step = recording.length; step > 0; step--) recording.moment(step);
    expect(asked).toEqual([0, 2]);
    expect(new TextDecoder().decode(recording.output.bytes)).toBe("size? 12");
  });

  test("waits for one key in getch", () => {
    const source = "#include <conio.h>\nint main(void) { return getch(); }";
    expect(recordC(source).ending).toEqual({ status: "waiting", for: "key" });
    expect(runC(source, { input: "w" }).exitCode).toBe(119);
  });
});

test.each(["3 4\n", "3\n4\n", "3\r\n4\r\n", "\n  3\t\n\n4", "+3+4\n"])(
  "adjacent conversions read %j",
  (input) => expect(runC(SUM, { input }).stdout).toBe("size? 12"),
);

test("ungetc keeps the byte that scanf looked at", () => {
  const source = String.raw`
    #include <stdio.h>
    int main(void) {
      int number;
      scanf("%d", &number);
      ungetc('!', stdin);
      for (int c; (c = getchar()) != EOF;) putchar(c);
    }`;
  expect(runC(source, { input: "42\nx", isInputClosed: true }).stdout).toBe("!\nx");
});
