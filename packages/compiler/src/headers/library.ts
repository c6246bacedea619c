import { DOUBLE, FLOAT, LONG_DOUBLE } from "../arithmetic/floats";
import { CHAR, LONG, PROMOTED, SIZE, UNSIGNED_SHORT } from "../arithmetic/integers";
import type { CType, FunctionType } from "../program/types";
import { CLRSCR, ITOA, PROTOTYPES, UNDECLARED } from "./prototypes";

interface LibraryFunction {
  /** Empty if none declares it. */
  readonly header: string;
  readonly type: FunctionType;
}

const BASE_TYPES: ReadonlyMap<string, CType> = new Map<string, CType>([
  ...[CHAR, UNSIGNED_SHORT, ...PROMOTED, FLOAT, DOUBLE, LONG_DOUBLE].map(
    (type): [string, CType] => [type.name, type],
  ),
  ["void", { kind: "void" }],
  ["size_t", SIZE],
  ["time_t", LONG],
  ["clock_t", LONG],
]);

/** type = ["const"] base {"*"}. To the machine, a pointer to a struct is a pointer to anything. */
function typeOf(text: string): CType {
  const name = text.replace(/^const |\*/g, "").trim();
  const base = BASE_TYPES.get(name) ?? { kind: "void", alias: name };
  let type: CType = text.startsWith("const ") ? { ...base, isConst: true } : base;
  for (let stars = text.split("*").length - 1; stars > 0; stars--)
    type = { kind: "pointer", target: type };
  return type;
}

function declaredIn(header: string, prototypes: string): [string, LibraryFunction][] {
  return [...prototypes.matchAll(/^(.*?)(\w+)\((.*)\);$/gm)].map(([, result, name, list]) => {
    const parameters = list
      .split(", ")
      .filter((each) => each !== "void" && each !== "...")
      .map(typeOf);
    const isVariadic = list.endsWith("...");
    return [
      name,
      { header, type: { kind: "function", result: typeOf(result), parameters, isVariadic } },
    ];
  });
}

/** The functions that the machine implements, with their true types. */
export const LIBRARY: ReadonlyMap<string, LibraryFunction> = new Map(
  Object.entries({ ...PROTOTYPES, "": `${ITOA}\n${CLRSCR}${UNDECLARED}` }).flatMap(
    ([header, text]) => declaredIn(header, text),
  ),
);

export function isAllocator(name: string): boolean {
  return /^(?:malloc|calloc|realloc|_?strn?dup|__new(?:_array)?(?:_for_user)?)$/.test(name);
}

export function libraryResultOf(name: string): CType | undefined {
  return LIBRARY.get(name)?.type.result;
}
