import type { ShownCall } from "@mazestep/workbench";
import { t } from "../ui/translate";

/** A call that the picture has labelled has no room for its pointers. Its tooltip has them. */
export function shownArguments({ arguments: all, label }: ShownCall): string {
  const texts = all.flatMap(({ name, value, passed, isPointer }) => {
    if (label) return isPointer ? [] : [value.startsWith("(") ? value : `${name}=${value}`];
    const first = passed ?? value;
    const named = first.startsWith("→") ? name + first : `${name}=${first}`;
    // "path=&path" would seem to point to itself.
    const given = first === name || first === `&${name}` ? first : named;
    return passed === null ? given : t("calls.changed", { given, value });
  });
  return texts.join(" ");
}

export function briefArguments({ arguments: all }: ShownCall): string {
  return all.length > 0 ? `(${all.map(({ value }) => value).join(", ")})` : "";
}

export function inFull({ name, arguments: all, at }: ShownCall): string {
  return `${name}(${all.map((each) => [each.name, "=", each.value, each.target ?? ""].join(" ").trim()).join(", ")})  ${at.file}:${at.line}`;
}

export function withoutTargets(call: ShownCall): ShownCall {
  return { ...call, arguments: call.arguments.map((each) => ({ ...each, target: null })) };
}
