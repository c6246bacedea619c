import { makeToken } from "../../lex/token";
import { initialiser } from "../../parse/initialisers";
import { isIdentifier } from "../../parse/parser";
import { noSpecifiers } from "../../parse/specifiers";
import { block } from "../../parse/statements";
import type { FunctionDefinition, FunctionDerivation, TypeName } from "../../parse/syntax";
import { functionSuffix, parameters } from "./declarators";
import type { CppParser } from "./parser";
import type { Capture, Lambda, TemplateParameter } from "./syntax";
import { templateParameters } from "./templates";

/** lambda = captures [ template-parameters ] [ parameters | function-suffix ] block */
export function lambda(p: CppParser): Lambda {
  const start = p.position;
  const isNamed = p.peek(-1).text === "=" && isIdentifier(p.peek(-2));
  const name = makeToken("name", isNamed ? p.peek(-2).text : "lambda", "none", p.peek());
  const { fallback, captures } = captureList(p);
  const [{ derivation, generic, span, body }, mentions] = p.inLambda(() => {
    for (const capture of captures) p.declare(capture.name, "value");
    const written = p.is("<") ? templateParameters(p) : null;
    const [derivation, invented] = withAutoParameters(p, () => heading(p));
    const generic = written ? [...written, ...(invented ?? [])] : invented;
    return { derivation, generic, span: p.spanFrom(start), body: block(p) };
  });
  const definition: FunctionDefinition = {
    kind: "function",
    specifiers: { ...noSpecifiers(span), named: { kind: "auto", span } },
    declarator: { name, span, derivations: [derivation] },
    body,
    ...p.extentFrom(start),
  };
  return {
    kind: "lambda",
    fallback,
    captures,
    mentions,
    definition,
    generic,
    span: definition.span,
  };
}

/** What it has copied is `const` to it, unless it is `mutable`. */
function heading(p: CppParser): FunctionDerivation {
  const derivation: FunctionDerivation = p.is("(")
    ? parameters(p)
    : { kind: "function", parameters: [], isVariadic: false, ...functionSuffix(p) };
  const isMutable = p.accept("mutable");
  const suffix = isMutable || p.accept("constexpr") ? functionSuffix(p) : {};
  return { ...derivation, ...suffix, isConst: !isMutable };
}

/** captures = "[" [ ( "=" | "&" | capture ) { "," capture } ] "]" */
function captureList(p: CppParser): Pick<Lambda, "fallback" | "captures"> {
  p.expect("[");
  let fallback: Lambda["fallback"] = null;
  if (p.accept("=")) fallback = "copy";
  else if (!isIdentifier(p.peek(1)) && p.accept("&")) fallback = "reference";
  const captures: Capture[] = [];
  while (!p.accept("]")) {
    if (fallback || captures.length > 0) p.expect(",");
    captures.push(capture(p));
  }
  return { fallback, captures };
}

/** capture = [ "*" ] "this" | [ "&" ] name [ "..." | "=" initialiser ] */
function capture(p: CppParser): Capture {
  const isCopy = p.accept("*");
  const isThis = isCopy || p.is("this");
  const isReference = isThis ? !isCopy : p.accept("&");
  const name = isThis ? p.expect("this") : p.identifier();
  p.accept("...");
  const value = !isThis && p.accept("=") ? initialiser(p) : null;
  if (!value) p.mention(name);
  return { name, isReference, value };
}

/** Gives also the template parameters that the `auto` parameters within stand for. */
export function withAutoParameters<T>(
  p: CppParser,
  rule: () => T,
): [T, TemplateParameter[] | null] {
  const outer = p.autoParameters;
  const found: TemplateParameter[] = (p.autoParameters = []);
  try {
    return [rule(), found.length > 0 ? found : null];
  } finally {
    p.autoParameters = outer;
  }
}

/** The parameter with its `auto` replaced by a template parameter of its own. */
export function withoutAuto(p: CppParser, { specifiers, declarator }: TypeName): TypeName {
  const { span } = specifiers;
  if (!p.autoParameters) throw p.findings.refuse("unsupported-template", span);
  const name = makeToken("name", `auto${p.autoParameters.length + 1}:`, "none", span);
  const isPack = declarator.isPack === true;
  p.hasPacks ||= isPack;
  p.autoParameters.push({ name, type: null, fallback: null, isPack });
  const qualified = { name, templateArguments: null, isGlobal: false, qualifiers: [], span };
  return {
    specifiers: { ...specifiers, named: { kind: "qualified", name: qualified, span } },
    declarator,
    packs: isPack ? { names: [name.text], span } : undefined,
  };
}
