import { external } from "./declarations";
import { plainType } from "./declarators";
import { templateArgument } from "./names";
import type { CppParser } from "./parser";
import type { External } from "../../parse/syntax";
import type { TemplateParameter } from "./syntax";

/** template = "template" "<" template-parameter { "," template-parameter } ">" external */
export function template(p: CppParser): External {
  const start = p.position;
  const keyword = p.next();
  if (!p.accept("<") || p.is(">")) throw p.findings.fatal("template-specialisation", keyword);
  return p.scoped(() => {
    const parameters: TemplateParameter[] = [];
    do parameters.push(templateParameter(p));
    while (p.accept(","));
    p.closeAngle();
    p.isTemplateNext = true;
    try {
      const item = external(p);
      if (item.kind === "friend") return item;
      if (item.kind !== "declaration" && item.kind !== "function") {
        throw p.findings.refuse("unsupported-template", keyword);
      }
      return { kind: "template", parameters, item, ...p.extentFrom(start) };
    } finally {
      p.isTemplateNext = false;
    }
  });
}

/** template-parameter = ( "class" | "typename" | plain-type ) name [ "=" template-argument ] */
function templateParameter(p: CppParser): TemplateParameter {
  if (p.is("template")) throw p.findings.fatal("unsupported-template", p.peek());
  const type = p.accept("class") || p.accept("typename") ? null : plainType(p);
  if (p.is("...")) throw p.findings.fatal("variadic-template", p.peek());
  const name = p.is(",") || p.is(">") ? p.peek() : p.identifier();
  p.declare(name, type ? "value" : "type");
  return { name, type, fallback: p.accept("=") ? templateArgument(p) : null };
}
