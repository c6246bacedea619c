import { recordC } from "@mazestep/recorder/testing";
import { expect, test } from "vitest";
import { partsOf } from "./parts";
import { globalsOf } from "./scopes";

test("an object opens with its bases' members, also through a pointer to a base", () => {
  const text = `struct Shape { int id = 1; virtual ~Shape() {} };
    struct Tagged { int tag = 2; };
    struct Square : Shape, Tagged { int side = 3; };
    struct Renamed : Tagged { int tag = 4; };
    Square square;
    Renamed renamed;
    Shape *shape = new Square;
    Tagged *tagged = &square;
    int main() {}`;
  const recording = recordC([{ name: "main.cpp", text }]);
  const opened = recording.read(recording.length, (reader) =>
    globalsOf(reader).map(({ name, datum }) => {
      const { count, keyAt } = partsOf(reader, datum);
      return `${name}: ${Array.from({ length: count }, (_, i) => keyAt(i)).join(" ")}`;
    }),
  );
  expect(opened).toEqual([
    "square: .id .tag .side",
    "renamed: .Tagged .tag",
    "shape: ->id ->tag ->side",
    "tagged: ->id ->tag ->side",
  ]);
});
