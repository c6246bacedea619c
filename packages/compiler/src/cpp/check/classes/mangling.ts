// A type's name as g++'s `typeid` gives it, by the rules of the Itanium C++ ABI.
import type { CType } from "../../../program/types";
import { words } from "../../../words";
import type { ClassInfo } from "../entities";
import { classOf, enumerationOf, isNullptr, unqualified } from "../types";

const LETTERS: Readonly<Record<string, string>> = {
  _Bool: "b",
  char: "c",
  "signed char": "a",
  "unsigned char": "h",
  short: "s",
  "unsigned short": "t",
  int: "i",
  "unsigned int": "j",
  long: "l",
  "unsigned long": "m",
  "long long": "x",
  "unsigned long long": "y",
  float: "f",
  double: "d",
  "long double": "e",
};

/** A piece of a name. One that comes again is written as the number of its first time. */
type Piece = string | { readonly pieces: readonly Piece[]; readonly isNested?: boolean };

const piece = (...pieces: Piece[]): Piece => ({ pieces });
const counted = (name: string): string => `${name.length}${name}`;
const allocator = (element: Piece): Piece => piece("SaI", element, "E");

const ALLOCATING = words(
  "vector deque list forward_list set multiset unordered_set unordered_multiset",
);

const NEW_ABI = piece("St7__cxx11");

const STRING: Piece = {
  pieces: [
    piece(NEW_ABI, "12basic_string"),
    "Ic",
    piece(piece("St11char_traits"), "IcE"),
    allocator("c"),
    "E",
  ],
  isNested: true,
};

/** Of `char`s it is taken for a string's, and otherwise for a vector's. */
function iteratorOver(element: CType): Piece {
  const plain = pieceOf(unqualified(element));
  const vector = piece(piece("St6vector"), "I", plain, allocator(plain), "E");
  const name = piece(piece("9__gnu_cxx"), "17__normal_iterator");
  const pointer = piece("P", pieceOf(element));
  return { pieces: [name, "I", pointer, plain === "c" ? STRING : vector, "E"], isNested: true };
}

const typesIn = ({ instance }: ClassInfo): CType[] =>
  (instance?.values ?? []).map(({ type }) => type);

/** The library's classes that g++'s names in another way. */
const SPECIAL_CLASSES = new Map(
  Object.entries<(info: ClassInfo) => Piece>({
    string: () => STRING,
    istream: () => "Si",
    ostream: () => "So",
    tuple: (info) => piece(piece("St5tuple"), "IJ", ...typesIn(info).map(pieceOf), "EE"),
    __iterator: (info) => iteratorOver(typesIn(info)[0]),
  }),
);

export function mangledName(type: CType): string {
  const seen: string[] = [];
  const whole = (one: Piece): string =>
    typeof one === "string" ? one : one.pieces.map(whole).join("");
  const written = (one: Piece): string => {
    if (typeof one === "string") return one;
    const index = seen.indexOf(whole(one));
    if (index >= 0) return `S${index === 0 ? "" : (index - 1).toString(36).toUpperCase()}_`;
    const text = one.pieces.map(written).join("");
    seen.push(whole(one));
    return one.isNested ? `N${text}E` : text;
  };
  return written(pieceOf(unqualified(type)));
}

function pieceOf(type: CType): Piece {
  if (type.isConst) return piece("K", pieceOf(unqualified(type)));
  switch (type.kind) {
    case "void":
      return "v";
    case "integer":
    case "float": {
      const tag = enumerationOf(type)?.tag;
      return tag ? piece(counted(tag)) : LETTERS[type.name];
    }
    case "pointer":
      if (isNullptr(type)) return "Dn";
      if (type.member) return piece("M", pieceOf(type.member.owner), pieceOf(type.member.type));
      return piece(type.isRvalue ? "O" : type.implicit ? "R" : "P", pieceOf(type.target));
    case "array":
      return piece(`A${type.length ?? ""}_`, pieceOf(type.element));
    case "function": {
      const parameters = (type.parameters ?? []).map((one) => pieceOf(unqualified(one)));
      const last = type.isVariadic ? "z" : parameters.length > 0 ? "" : "v";
      return piece("F", pieceOf(type.result), ...parameters, last, "E");
    }
    case "struct": {
      const info = classOf(type);
      if (!info) return piece(counted(type.record.tag ?? ""));
      const special = isOfLibrary(info) && SPECIAL_CLASSES.get(info.name)?.(info);
      if (special) return special;
      const { owner, space } = info.environment;
      const isList = isOfLibrary(info) && info.name === "list";
      return { pieces: pathOf(info), isNested: isList || Boolean(owner ?? space) };
    }
  }
}

function isOfLibrary({ node, instance }: ClassInfo): boolean {
  return (node ?? instance?.template.node)?.span.source.isSystem === true;
}

function pathOf(info: ClassInfo): Piece[] {
  const {
    name,
    instance,
    environment: { owner, space },
  } = info;
  const spaces = space?.prefix.split("::").filter(Boolean) ?? [];
  const start = !isOfLibrary(info) ? "" : name === "list" ? NEW_ABI : "St";
  const outer = owner
    ? piece(...pathOf(owner))
    : spaces.reduce<Piece>((around, one) => piece(around, counted(one)), start);
  if (!instance) return [outer, counted(name)];
  const values = instance.values.map((value) =>
    value.kind === "enumerator"
      ? `L${LETTERS[value.type.name]}${value.value}E`.replace("-", "n")
      : pieceOf(value.type),
  );
  // Our containers lack g++'s last parameter.
  if (isOfLibrary(info) && ALLOCATING.has(name)) values.push(allocator(values[0]));
  if (isOfLibrary(info) && name.endsWith("map"))
    values.push(allocator(piece(piece("St4pair"), "I", piece("K", values[0]), values[1], "E")));
  return [piece(outer, counted(name)), "I", ...values, "E"];
}
