// Whether a sentence's text for a value, an expression or a call fits memory.
import { membersOf, sizeOf, summarise, type Datum, type Frame } from "@mazestep/recorder";
import type { Memory } from "./memory";
import type { Witness } from "./witness";

/** A plain integer and a node are read here. The rest is left to `summarise`, which has its own tests. */
export function shows(memory: Memory, datum: Datum, text: string): boolean {
  const { reader } = memory;
  if (datum.type.kind === "integer" && /^-?\d{1,15}$/.test(text))
    return memory.integer(datum) === Number(text);
  const summary = summarise(reader, datum);
  if (summary === text || summary === `→ ${text}`) return true;
  // What a reference stands for may go by its variable.
  if (datum.type.kind !== "pointer")
    return datum.type.kind !== "integer" && reader.variableAt(datum.address)?.name === text;
  const { address } = reader.pointer(datum);
  const [, holder, index = "0"] = /^(\w+)(?:\[(\d+)\])?$/.exec(text) ?? [];
  const leadsThere = ({ datum: each }: { datum: Datum }): boolean =>
    each.type.kind === "pointer" &&
    reader.pointer(each).address + Number(index) * sizeOf(each.type.target) === address;
  if (holder && memory.roots(holder).some(leadsThere)) return true;
  const label = /^(?:\w+ |→)(.+)$/.exec(text)?.[1];
  if (!label) return false;
  const node = memory.element(datum, 0);
  const values = node ? membersOf(node).map(([, each]) => summarise(reader, each)) : [];
  return summary === `→ ${label}` || values.includes(label);
}

export function numberIn(text: string): number {
  return /^'.'$/.test(text) ? text.charCodeAt(1) : text.trim() === "" ? NaN : Number(text);
}

/** The value of a sum or product of integers in memory. Null for any other expression. */
export function valueOf(memory: Memory, text: string): number | null {
  const numbers = text.replace(
    /[A-Za-z_]\w*(?:\[\w+\]|(?:\.|->)\w+)*/g,
    (name) => `(${memory.number(name) ?? "?"})`,
  );
  const term = String.raw`(?:\(-?\d+\)|\d+)`;
  if (!new RegExp(`^${term}(?: ?[-+*] ?${term})*$`).test(numbers)) return null;
  let [sum, product] = [0, 0];
  for (const [, sign, digits] of `+${numbers}`.matchAll(/([-+*]) ?\(?(-?\d+)/g)) {
    if (sign === "*") product *= Number(digits);
    else [sum, product] = [sum + product, Number(digits) * (sign === "-" ? -1 : 1)];
  }
  return sum + product;
}

function splitArguments(text: string): string[] {
  const found = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:\\.|[^"\\])*"|'.'|, |./g)) {
    depth += Number("({".includes(token)) - Number(")}".includes(token));
    if (token === ", " && depth === 0) found.push("");
    else found[found.length - 1] += token;
  }
  return text === "" ? [] : found;
}

/** Whether the text is the call, with its arguments as they were passed. */
export function namesCall(
  witness: Witness,
  frame: Frame | null | undefined,
  text: string,
): boolean {
  if (!frame || !text.startsWith(`${frame.code.name}(`) || !text.endsWith(")")) return false;
  const memory = witness.at(frame.entered);
  const values = splitArguments(text.slice(frame.code.name.length + 1, -1));
  const parameters = frame.code.parameters.filter(({ name }) => name !== "this");
  return (
    values.length === parameters.length &&
    parameters.every(
      (each, i) =>
        values[i] === (each.name ?? "…") ||
        shows(memory, memory.reader.local(frame, each), values[i].replace(/^&/, "")),
    )
  );
}
