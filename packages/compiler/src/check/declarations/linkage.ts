// Declarations of names that have linkage: functions and globals.
import type { Token } from "../../lex/token";
import type { InitDeclarator, Storage } from "../../parse/syntax";
import { typeName } from "../../program/type-name";
import type { CType, FunctionType } from "../../program/types";
import type { Checker } from "../checker";
import { newStatic } from "../linking/statics";
import type { Meaning } from "../scope";
import type { FunctionSymbol } from "../tree";
import { isCompatible, isComplete } from "../type-rules";
import { initialise } from "./initialisers";
import { requireObjectType } from "./objects";

function conflict(c: Checker, name: Token, earlier: CType, type: CType): Error {
  const details = { name: name.text, earlier: typeName(earlier), type: typeName(type) };
  return c.findings.refuse("conflicting-types", name, details);
}

/** This unit's earlier declaration of the name, which must be of the same kind. */
function earlierDeclaration(c: Checker, name: Token, type: CType): Meaning | undefined {
  const linked = c.linked.find(name.text);
  const here = c.scope.findHere(name.text);
  const isLinked = here?.kind === "function" || (here?.kind === "variable" && here === linked);
  if (here && here.kind !== "broken" && !isLinked) {
    throw c.findings.refuse("redefinition", name, { name: name.text });
  }
  if (linked && "type" in linked && (linked.kind === "function") !== (type.kind === "function")) {
    throw conflict(c, name, linked.type, type);
  }
  return linked;
}

function declareLinked(c: Checker, name: Token, meaning: Meaning): void {
  c.linked.declare(name.text, meaning);
  c.scope.declare(name.text, meaning);
}

export function declareFunction(
  c: Checker,
  name: Token,
  declared: FunctionType,
  storage: Storage | null,
): FunctionSymbol {
  if (storage && storage !== "extern" && (storage !== "static" || !c.scope.isFileScope)) {
    throw c.findings.refuse("bad-storage-class", name, { keyword: storage });
  }
  const earlier = earlierDeclaration(c, name, declared);
  const external = c.linker.externalFunction(name.text);
  let symbol = storage === "static" ? { name: name.text, definition: null } : external;
  let type = declared;
  if (earlier?.kind === "function") {
    const wasImplicit = c.implicitFunctions.delete(earlier.symbol);
    if (storage === "static" && earlier.symbol === external) {
      const problem = wasImplicit ? "implicit-declaration" : "conflicting-linkage";
      throw c.findings.refuse(problem, name, { name: name.text });
    }
    // gcc lets a function that was called too early turn out to be void.
    const isForgiven = wasImplicit && (declared.result.kind === "void" || earlier.type.parameters);
    if (!isForgiven && !isCompatible(earlier.type, declared)) {
      if (wasImplicit) throw c.findings.refuse("implicit-declaration", name, { name: name.text });
      throw conflict(c, name, earlier.type, declared);
    }
    symbol = earlier.symbol;
    if (!declared.parameters && !wasImplicit) type = earlier.type;
  }
  declareLinked(c, name, { kind: "function", symbol, type });
  return symbol;
}

export function declareGlobal(
  c: Checker,
  type: CType,
  storage: Storage | null,
  { declarator: { name }, initialiser }: InitDeclarator,
): void {
  if (storage === "auto" || storage === "register") {
    throw c.findings.refuse("bad-storage-class", name, { keyword: storage });
  }
  const meaning = globalMeaning(c, name, type, storage);
  declareLinked(c, name, meaning);
  const { variable } = meaning;
  if (variable.storage !== "static" || (storage === "extern" && !initialiser)) return;
  if (type.kind === "void" || initialiser) requireObjectType(c, meaning.type, name, true);
  if (!initialiser) {
    if (!c.tentative.has(variable)) c.tentative.set(variable, { name, meaning });
    return;
  }
  if (!c.scope.isFileScope) {
    throw c.findings.refuse("misplaced-initialiser", name, { name: name.text });
  }
  if (c.initialised.has(variable))
    throw c.findings.refuse("redefinition", name, { name: name.text });
  c.initialised.add(variable);
  const { type: completed, parts } = initialise(c, meaning.type, initialiser, true);
  meaning.type = completed;
  c.linker.defineGlobal(variable, completed, parts, name);
}

function globalMeaning(
  c: Checker,
  name: Token,
  type: CType,
  storage: Storage | null,
): Extract<Meaning, { kind: "variable" }> {
  const earlier = earlierDeclaration(c, name, type);
  if (earlier?.kind !== "variable") {
    const fresh = newStatic(name.text, type, name);
    const variable =
      storage === "static" || fresh.name === null ? fresh : c.linker.externalVariable(fresh, name);
    return { kind: "variable", variable, type };
  }
  if (!isCompatible(earlier.type, type)) throw conflict(c, name, earlier.type, type);
  if (storage !== "extern" && (storage === "static") === c.linker.isExternal(earlier.variable)) {
    throw c.findings.refuse("conflicting-linkage", name, { name: name.text });
  }
  if (isComplete(type)) earlier.type = type;
  return earlier;
}

/** A global that the unit never initialised is defined at its end, as zero. */
export function defineTentative(c: Checker): void {
  for (const [variable, { name, meaning }] of c.tentative) {
    if (c.initialised.has(variable)) continue;
    c.attempt(() => {
      if (meaning.type.kind === "array" && meaning.type.length === null) {
        c.findings.warn("one-element-array", name, { name: variable.name ?? "" });
        meaning.type = { ...meaning.type, length: 1 };
      }
      requireObjectType(c, meaning.type, name, false);
      c.linker.defineGlobal(variable, meaning.type, [], name);
    });
  }
}
