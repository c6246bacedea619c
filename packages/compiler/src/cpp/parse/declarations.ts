import type { Unfinished } from "../../check/tree";
import { startsImplicitInt, staticAssertion } from "../../parse/declarations";
import { callArguments, conditional } from "../../parse/expressions";
import { initialiser, initialiserList } from "../../parse/initialisers";
import { parseOrSkip, skipDeclaration, skipStatement } from "../../parse/recovery";
import type {
  Declaration,
  External,
  FunctionDefinition,
  InitDeclarator,
  Initialiser,
  NamedDeclarator,
  Specifiers,
  Statement,
  TranslationUnit,
} from "../../parse/syntax";
import { namedDeclarator } from "./declarators";
import { functionDefinition } from "./functions";
import { withAutoParameters } from "./lambdas";
import { scanName } from "./names";
import { namespace, startsNamespace, using } from "./namespaces";
import type { CppParser } from "./parser";
import { specifiers, startsTypeName } from "./specifiers";
import { binding, startsBinding } from "./statements";
import { template } from "./templates";

/** translation-unit = externals */
export function translationUnit(p: CppParser): TranslationUnit {
  return externals(p, false);
}

/** externals = { external | ";" | "extern" string [ "{" externals "}" ] } */
export function externals(p: CppParser, isBraced: boolean): External[] {
  const items: External[] = [];
  let linkageBlocks = 0;
  while (!p.isAtEnd && !(isBraced && linkageBlocks === 0 && p.is("}"))) {
    if (p.is("extern") && p.peek(1).kind === "string") {
      p.position += 2;
      if (p.accept("{")) linkageBlocks++;
    } else if (linkageBlocks > 0 && p.accept("}")) linkageBlocks--;
    else if (!p.accept(";"))
      parseOrSkip(p, items, () => external(p), isBraced ? skipStatement : skipDeclaration);
  }
  return items;
}

/** external = namespace | template | using | static-assertion | "friend" "class" name ";" | declaration */
export function external(p: CppParser): External {
  const start = p.position;
  if (p.is("}")) throw p.findings.fatal("extra-brace", p.peek());
  if (startsNamespace(p) && p.className === null) return namespace(p);
  if (p.is("extern") && p.peek(1).text === "template") p.next();
  if (p.is("template")) return p.nested(() => template(p));
  if (p.is("using")) return using(p);
  if (p.is("_Static_assert")) return staticAssertion(p);
  if (p.is("friend") && isFriendClass(p)) {
    p.next();
    if (p.is("class") || p.is("struct")) p.next();
    const name = p.identifier();
    if (!p.roleOf(name.text)) p.declareInFile(name, "type");
    while (!p.accept(";") && !p.isAtEnd) p.next();
    return { kind: "friend", name, ...p.extentFrom(start) };
  }
  const name = scanName(p, 0);
  const isSpecial = p.is("~") || p.is("operator") || name?.role === "special";
  if (!isSpecial && !startsTypeName(p, 0, true) && !startsImplicitInt(p)) {
    const isMember =
      name !== null && name.end > 1 && p.roleOf(p.peek().text) !== "value" && !name.isStd;
    throw p.unexpected(isMember ? "expected-type" : "expected-declaration");
  }
  // A function with an `auto` parameter is a template.
  const [item, parameters] = p.isTemplateNext
    ? [declaration(p), null]
    : withAutoParameters(p, () => declaration(p));
  return parameters ? { kind: "template", parameters, item, ...p.extentFrom(start) } : item;
}

function isFriendClass(p: CppParser): boolean {
  const name = scanName(p, ["class", "struct"].includes(p.peek(1).text) ? 2 : 1);
  return name !== null && [";", "<"].includes(p.peek(name.end).text);
}

export function blockDeclaration(p: CppParser): Statement {
  if (startsBinding(p)) return binding(p);
  const node = declaration(p);
  if (node.kind === "declaration") return node;
  const { name } = node.declarator;
  throw p.findings.fatal("nested-function", name, { name: name.text });
}

/** declaration = specifiers ( function-definition | [ init-declarator { "," init-declarator } ] ";" ) */
function declaration(p: CppParser): Declaration | FunctionDefinition {
  const start = p.position;
  const shared = specifiers(p);
  const declarators: InitDeclarator[] = [];
  if (!p.is(";")) {
    do {
      const declarator = declared(p, shared);
      const isFunction = declarator.derivations.at(-1)?.kind === "function";
      if (isFunction && p.is("try"))
        throw p.findings.fatal("unsupported-keyword", p.peek(), { keyword: "f() try" });
      if (isFunction && declarators.length === 0 && (p.is("{") || p.is(":"))) {
        return functionDefinition(p, shared, declarator, start);
      }
      declarators.push(
        p.inClass(declarator.owner?.at(-1)?.name, () => initDeclarator(p, declarator, isFunction)),
      );
    } while (p.accept(","));
  }
  p.expectSemicolon();
  return { kind: "declaration", specifiers: shared, declarators, ...p.extentFrom(start) };
}

/** condition-declaration = specifiers init-declarator { "," init-declarator } */
export function conditionDeclaration(p: CppParser): Declaration {
  const start = p.position;
  const shared = specifiers(p);
  const declarators: InitDeclarator[] = [];
  do declarators.push(initDeclarator(p, declared(p, shared), false));
  while (p.accept(","));
  return { kind: "declaration", specifiers: shared, declarators, ...p.extentFrom(start) };
}

function declared(p: CppParser, shared: Specifiers): NamedDeclarator {
  const declarator = namedDeclarator(
    p,
    p.className === null && shared.storage !== "typedef" ? "object" : "required",
  );
  const { name, owner } = declarator;
  if (owner?.at(-1)?.name.text === p.className && !shared.isFriend)
    throw p.findings.refuse("own-class-name", owner[0].name, { name: p.className });
  const isKnown = owner || declarator.templateArguments || name.text === p.className;
  if (isKnown || shared.isFriend) p.isTemplateNext = false;
  else p.declareName(name, shared.storage === "typedef" ? "type" : "value");
  return declarator;
}

/** init-declarator = declarator [ ":" conditional ] [ "=" ( initialiser | "default" | "delete" | "0" ) | direct ] */
function initDeclarator(
  p: CppParser,
  declarator: NamedDeclarator,
  isFunction: boolean,
): InitDeclarator {
  const item: Unfinished<InitDeclarator> = { declarator, initialiser: null };
  if (p.className !== null && p.accept(":")) item.width = conditional(p);
  if (!p.accept("=")) item.initialiser = isFunction ? null : direct(p);
  else if (isFunction && p.accept("default")) item.body = "default";
  else if (isFunction && p.accept("delete")) item.body = "delete";
  else if (isFunction && p.className !== null && p.accept("0")) item.body = "pure";
  else item.initialiser = initialiser(p);
  return item;
}

/** direct = "(" arguments | initialiser-list */
export function direct(p: CppParser): Initialiser | null {
  const start = p.position;
  if (p.is("{")) return p.nested(initialiserList);
  if (!p.accept("(")) return null;
  return { kind: "parenthesised", operands: p.nested(callArguments), span: p.spanFrom(start) };
}
