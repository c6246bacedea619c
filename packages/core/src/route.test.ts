import { expect, it } from "vitest";
import { formatCell, parseOwnMaze, shortestRoute } from "./index";

const routeOf = (text: string) => shortestRoute(parseOwnMaze(text)).map(formatCell).join("");

it("takes the shorter way round, entry first", () => {
  expect(routeOf("S... .##. ..E.")).toBe("(0,0)(1,0)(2,0)(2,1)(2,2)");
});

it("stops at the nearest exit", () => {
  expect(routeOf("E..S.E")).toBe("(0,3)(0,4)(0,5)");
});

it("finds no route through a wall or round the edge", () => {
  expect(routeOf(".#S E#.")).toBe("");
});
