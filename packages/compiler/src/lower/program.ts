import type { Linked } from "../check/linker";
import type { Definition, Unfinished } from "../check/tree";
import { siteOf } from "../lex/source-text";
import type { FunctionCode, Program, Static } from "../program/program";
import { lowerAction } from "./actions";
import { Builder } from "./builder";
import { clear } from "./stores";
import { tidy } from "./tidy";

export function lowerProgram(linked: Linked): Program {
  const statics = new Set<Static>(linked.statics);
  const codes = new Map<Definition, Unfinished<FunctionCode>>();
  // A call can refer to a function before its body is lowered.
  const codeOf = (definition: Definition): Unfinished<FunctionCode> => {
    const code = codes.get(definition) ?? emptyCode(definition);
    codes.set(definition, code);
    return code;
  };
  const functions = linked.definitions.map((definition) => {
    const b = new Builder(definition, { codeOf, use: (variable) => statics.add(variable) });
    for (const variable of definition.jumpedOver) clear(b, variable, false);
    lowerAction(b, definition.body);
    const code = codeOf(definition);
    code.locals = [...definition.locals, ...b.temporaries];
    code.instructions = tidy(b.instructions);
    return code;
  });
  for (const { pointers } of statics) for (const { target } of pointers) statics.add(target);
  return { statics: [...statics], functions, main: codeOf(linked.main) };
}

function emptyCode({ name, type, parameters, span, entry }: Definition): FunctionCode {
  const { result } = type;
  return {
    name,
    isHidden: false,
    result,
    parameters,
    locals: [],
    extent: siteOf(span),
    entry,
    instructions: [],
  };
}
