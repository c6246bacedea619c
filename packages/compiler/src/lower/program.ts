import type { Linked } from "../check/linking/linker";
import type { Definition, Unfinished } from "../check/tree";
import { siteOf } from "../lex/source-text";
import type { FunctionCode, Program, Static } from "../program/program";
import { lowerAction } from "./actions";
import { Builder } from "./builder";
import { withPartsAside } from "./parts";
import { clear } from "./stores";
import { tidy } from "./tidy";
import { addUnwinding } from "./unwinding";

export function lowerProgram(linked: Linked): Omit<Program, "codec"> {
  const statics = new Set<Static>(linked.statics);
  const codes = new Map<Definition, Unfinished<FunctionCode>>();
  // A call can refer to a function before its body is lowered.
  const codeOf = (definition: Definition): Unfinished<FunctionCode> => {
    const code = codes.get(definition) ?? emptyCode(definition);
    codes.set(definition, code);
    return code;
  };
  linked.definitions.forEach(codeOf);
  const use = (variable: Unfinished<Static>): void => {
    if (statics.has(variable)) return;
    statics.add(variable);
    const definition = linked.anchored.get(variable);
    if (definition) variable.code = codeOf(definition);
    for (const { target } of variable.pointers) use(target);
  };
  for (const { pointers } of linked.statics) for (const { target } of pointers) use(target);
  const { unwinding } = linked;
  const builders = new Map<Unfinished<FunctionCode>, Builder>();
  // Hidden functions join the map as they are reached.
  for (const [definition, code] of codes) {
    const b = new Builder(definition, { codeOf, use, mayUnwind: unwinding !== null });
    for (const variable of definition.jumpedOver) clear(b, variable, false);
    lowerAction(b, definition.body);
    builders.set(code, b);
  }
  if (unwinding) {
    use(unwinding);
    addUnwinding(builders, unwinding);
  }
  for (const [code, b] of builders) {
    code.locals = [...b.definition.locals, ...b.temporaries];
    Object.assign(code, withPartsAside(tidy(b.instructions)));
  }
  return {
    statics: [...statics],
    functions: [...codes.values()],
    main: codeOf(linked.main),
    unwinding,
  };
}

function emptyCode({ name, type, parameters, span, entry, isHidden }: Definition): FunctionCode {
  const { result } = type;
  return {
    name,
    isHidden,
    result,
    parameters,
    locals: [],
    extent: siteOf(span),
    entry,
    instructions: [],
    parts: new Map(),
  };
}
