import { compile } from "@mazestep/compiler";
import { expect, test } from "vitest";
import { Doubts } from "./doubts";

/** Each variable's name says what must be known of it. */
const SOURCE = `
  int sureGlobal, doubtedCopy, doubtedTarget, *surePointer = &doubtedTarget;
  int sureGrid[2][2];

  int clean(int sureParameter) { return sureParameter + 1; }
  int passOn(int doubtedParameter) { return doubtedParameter; }
  int forgets(void) {}
  int pointedTo(int doubtedByAnyCaller) { return 0; }

  int main(void) {
    int doubtedUnset, doubtedAddressed = 0;
    int sureResult = clean(sureGlobal), sureLater, sureEitherWay, doubtedOneWay;
    for (sureLater = 0; sureLater < 2; sureLater++) {
      int doubtedEachRound;
      if (sureLater == 0) sureEitherWay = 1, doubtedOneWay = 1, doubtedEachRound = 1;
      else sureEitherWay = 2;
      if (sureEitherWay + doubtedOneWay + doubtedEachRound) break;
    }
    int doubtedResult = passOn(1) + passOn(doubtedUnset);
    int doubtedNothing = forgets();
    int doubtedPointee = *&doubtedAddressed + *surePointer;
    int sureElement = sureGrid[doubtedUnset][0];
    int (*sureFunction)(int) = pointedTo;
    doubtedCopy = doubtedResult > 0;
    surePointer = &doubtedAddressed;
  }`;

test("doubt starts at what is unset or pointed to, and follows copies, calls and results", () => {
  const { program } = compile([{ name: "main.c", text: SOURCE }]);
  if (!program) throw new Error("It does not compile");
  const doubts = new Doubts(program);
  const locals = program.functions.flatMap((code) => [...code.parameters, ...code.locals]);
  const named = [...program.statics, ...locals].filter(({ name }) => name !== null);
  const doubted = named.filter((variable) => {
    const mention = { at: variable.at, text: "" };
    return doubts.isDoubted({
      root: { kind: "variable", variable },
      offset: 0,
      subscripts: [],
      mention,
    });
  });
  expect(doubted.map(({ name }) => name)).toEqual(
    named.map(({ name }) => name).filter((name) => name?.startsWith("doubted")),
  );
});
