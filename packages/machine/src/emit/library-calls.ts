import type { Scalar } from "@mazestep/compiler";
import { MARKING_FUNCTIONS } from "../checks/vacancies";
import { ARGUMENT_WORDS } from "../library/arguments";
import { MISUSES } from "../library/containers";
import { Header } from "../memory/layout";
import type { LibraryCall } from "../state";
import { inBytes, inFrame } from "./addresses";
import { emitNanWord } from "./floats";
import { marking } from "./shortcuts/bytes";
import { shortcutFor, sparesBlocks } from "./shortcuts/shortcuts";
import { shadowOf } from "./stores";
import { emitValue } from "./values";
import type { Computed, Writer } from "./writer";

const NEVER_RETURNING = new Set([
  ...Object.keys(MISUSES),
  "__assert_fail",
  "abort",
  "exit",
  "_Exit",
]);

export function emitLibraryCall(w: Writer, call: LibraryCall): void {
  if (MARKING_FUNCTIONS.has(call.name)) {
    const [start, size] = call.operands.map((operand) => emitValue(w, operand).low);
    return w.add(marking(w, call.name, start, size));
  }
  const halves: string[] = [];
  const shadows: string[] = [];
  let slow = "";
  for (let i = call.operands.length - 1; i >= 0; i--) {
    const value = emitValue(w, call.operands[i]);
    const index = ARGUMENT_WORDS * i;
    halves.unshift(value.low, value.high);
    shadows.unshift(shadowOf(w, value));
    slow += `${passing(w, call.operands[i].scalar, value, index)}argumentWords[${index + 2}]=${shadows[0]};`;
  }
  const id = w.target.state.libraryCalls.numberOf(call);
  const result = inBytes(inFrame(w.frame.size + Header.result));
  slow += `${w.link("linkCall", id)}(${result});`;
  const shortcut = shortcutFor(w, call, result, halves);
  w.add(shortcut ? `if(${shadows.join("|") || 0}||!${shortcut}){${slow}}` : slow);
  w.known.result = null;
  if (NEVER_RETURNING.has(call.name)) w.end("return 0;");
  else if (!sparesBlocks(call)) w.forget();
}

/** The JavaScript that puts an argument at this index of `Arguments.words`. */
function passing(w: Writer, scalar: Scalar, value: Computed, index: number): string {
  const { low, high } = value;
  if (scalar === "f80") return `passExtended(${index},${low});`;
  const second = `argumentWords[${index + 1}]`;
  if (scalar !== "f32" && scalar !== "f64")
    return `argumentWords[${index}]=${low};${second}=${high};`;
  const nan = emitNanWord(w, value, "f64");
  return `argumentFloats[${index / 2}]=${low};if(${nan}){argumentWords[${index}]=0;${second}=${nan};}`;
}
