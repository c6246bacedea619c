import { makeToken } from "../../lex/token";
import { skipStatement } from "../../parse/recovery";
import { noSpecifiers } from "../../parse/specifiers";
import type { Declaration, External } from "../../parse/syntax";
import { external } from "./declarations";
import { namedDeclarator, parameters, plainType } from "./declarators";
import { templateArgument } from "./names";
import type { CppParser } from "./parser";
import { specifiers } from "./specifiers";
import type { TemplateParameter } from "./syntax";

/** template = "template" [ template-parameters ] external */
export function template(p: CppParser): External {
  const start = p.position;
  const keyword = p.next();
  if (!p.is("<")) {
    // An explicit instantiation asks for nothing, since every unit can make what it uses.
    skipStatement(p, p.position);
    return { kind: "using", names: [], isDirective: false, ...p.extentFrom(start) };
  }
  return p.scoped(() => {
    const parameters = templateParameters(p);
    if ((p.is("concept") || p.is("requires")) && !p.roleOf(p.peek().text))
      throw p.findings.fatal("unsupported-keyword", p.peek(), { keyword: p.peek().text });
    if (isConversion(p)) throw p.findings.fatal("unsupported-template", p.peek());
    if (isDeductionGuide(p))
      return { kind: "template", parameters, item: deductionGuide(p), ...p.extentFrom(start) };
    p.isTemplateNext = true;
    try {
      const item = external(p);
      if (item.kind === "friend") return item;
      if (item.kind === "template" && !item.inner)
        return { ...item, parameters, inner: item.parameters, ...p.extentFrom(start) };
      if (item.kind !== "declaration" && item.kind !== "function") {
        throw p.findings.refuse("unsupported-template", keyword);
      }
      return { kind: "template", parameters, item, ...p.extentFrom(start) };
    } finally {
      p.isTemplateNext = false;
    }
  });
}

/** `operator T()`. Any other operator has its result before it. */
function isConversion(p: CppParser): boolean {
  return p.is("operator") && !p.peek().source.isSystem;
}

/** `Box(T) -> Box<T>;` */
function isDeductionGuide(p: CppParser): boolean {
  return p.className === null && p.roleOf(p.peek().text) === "template" && p.peek(1).text === "(";
}

/** deduction-guide = name parameters ";". It is read as a function such as the library's `__deduce_pair`. */
function deductionGuide(p: CppParser): Declaration {
  const start = p.position;
  const span = p.next();
  const name = makeToken("name", `__deduce_${span.text}`, "none", span);
  const declarator = { name, span, derivations: [p.scoped(() => parameters(p))] };
  p.expectSemicolon();
  return {
    kind: "declaration",
    specifiers: { ...noSpecifiers(span), named: { kind: "auto", span } },
    declarators: [{ declarator, initialiser: null }],
    ...p.extentFrom(start),
  };
}

/** template-parameters = "<" [ template-parameter { "," template-parameter } ] ">" */
export function templateParameters(p: CppParser): TemplateParameter[] {
  const parameters: TemplateParameter[] = [];
  p.expect("<");
  if (!p.is(">")) {
    do {
      if (parameters.at(-1)?.isPack) throw p.findings.fatal("unsupported-template", p.peek());
      parameters.push(templateParameter(p));
    } while (p.accept(","));
  }
  p.closeAngle();
  return parameters;
}

/** template-parameter = ( "class" | "typename" | plain-type ) [ "..." ] [ name ] [ "=" template-argument ] | function-parameter */
function templateParameter(p: CppParser): TemplateParameter {
  if (p.is("template")) throw p.findings.fatal("unsupported-template", p.peek());
  const start = p.position;
  const type = p.accept("class") || p.accept("typename") ? null : plainType(p);
  if (type && (p.is("(") || p.peek(1).text === "(")) return functionParameter(p, start);
  if (type && type.declarator.derivations.length > 0)
    throw p.findings.fatal("unsupported-template", type.specifiers.span);
  const isPack = p.accept("...");
  p.hasPacks ||= isPack;
  const isNamed = !p.is(",") && !p.is(">") && !p.is("=");
  const name = isNamed ? p.identifier() : p.peek();
  if (isNamed) p.declare(name, type ? "value" : "type");
  return { name, type, isPack, fallback: p.accept("=") ? templateArgument(p) : null };
}

/** function-parameter = specifiers declarator [ "=" template-argument ] */
function functionParameter(p: CppParser, start: number): TemplateParameter {
  p.position = start;
  const type = { specifiers: specifiers(p, true), declarator: namedDeclarator(p, "required") };
  const { name } = type.declarator;
  p.declare(name, "value");
  return { name, type, isPack: false, fallback: p.accept("=") ? templateArgument(p) : null };
}
