import type { Instruction, Operand, Place } from "./code";
import type { FunctionCode, Local, Program, Static } from "./program";
import { declarationText } from "./type-name";

type Namer = (variable: Local | Static) => string;

/** The lowered form as text. Unnamed statics are `$0`, `$1`, … and temporaries `%0`, `%1`, … */
export function disassemble({ statics, functions }: Program): string {
  const staticNames = numbered(statics, "$");
  const lines = statics.map(
    (one) => `static ${declarationText(one.type, staticNames.get(one) ?? "")}`,
  );
  return [...lines, ...functions.flatMap((code) => functionLines(code, staticNames))].join("\n");
}

function numbered(
  variables: readonly (Local | Static)[],
  sign: string,
): Map<Local | Static, string> {
  let count = 0;
  return new Map(variables.map((variable) => [variable, variable.name ?? `${sign}${count++}`]));
}

function functionLines(code: FunctionCode, staticNames: Map<Local | Static, string>): string[] {
  const localNames = numbered([...code.parameters, ...code.locals], "%");
  const name: Namer = (variable) => localNames.get(variable) ?? staticNames.get(variable) ?? "?";
  return [
    `${code.name}(${code.parameters.map(name).join(", ")}):`,
    ...code.instructions.map(
      (one) => (one.kind === "label" ? "" : "  ") + instructionText(one, name),
    ),
  ];
}

function instructionText(instruction: Instruction, name: Namer): string {
  const text = (operand: Operand): string => operandText(operand, name);
  switch (instruction.kind) {
    case "step": {
      const { kind, at } = instruction.point;
      return `step ${kind} ${at.line}:${at.column}`;
    }
    case "label":
      return `L${instruction.label}:`;
    case "loop":
      return "loop";
    case "jump":
      return `jump L${instruction.to}`;
    case "branch":
      return `${instruction.when ? "if" : "unless"} ${text(instruction.condition)} jump L${instruction.to}`;
    case "store":
      return `${placeText(instruction.place, name)} = ${text(instruction.operand)}`;
    case "clear":
      return `${instruction.isInitialised ? "zero" : "forget"} ${placeText(instruction.place, name)}`;
    case "discard":
      return `discard ${text(instruction.value)}`;
    case "hold":
      return `hold ${text(instruction.member)}`;
    case "call":
      return `call ${instruction.callee.name}(${instruction.operands.map(text).join(", ")})`;
    case "call-through":
      return `call *${text(instruction.pointer)}(${instruction.operands.map(text).join(", ")})`;
    case "allocate":
      return `allocate ${name(instruction.variable)}, ${text(instruction.size)}`;
    case "library":
      return `library ${instruction.name}(${instruction.operands.map(text).join(", ")})`;
    case "return":
      return instruction.operand ? `return ${text(instruction.operand)}` : "return";
  }
}

function operandText(operand: Operand, name: Namer): string {
  const text = (inner: Operand): string => operandText(inner, name);
  switch (operand.kind) {
    case "constant":
      return `${operand.value}`;
    case "load":
      return placeText(operand.place, name);
    case "bytes":
      return `bytes(${placeText(operand.place, name)}, ${operand.size})`;
    case "address":
      return `&${placeText(operand.place, name)}`;
    case "convert":
      return `${operand.scalar}(${text(operand.operand)})`;
    case "arithmetic":
    case "compare":
      return `(${text(operand.left)} ${operand.operator} ${text(operand.right)})`;
    case "advance":
      return `advance(${text(operand.pointer)}, ${text(operand.index)}, ${operand.stride})`;
    case "distance":
      return `distance(${text(operand.left)}, ${text(operand.right)}, ${operand.stride})`;
  }
}

function placeText({ root, offset, subscripts }: Place, name: Namer): string {
  let text = "returned";
  if (root.kind === "variable") text = name(root.variable);
  if (root.kind === "pointee") text = `(*${operandText(root.pointer, name)})`;
  const indexes = subscripts.map(({ index }) => `[${operandText(index, name)}]`).join("");
  return `${text}${indexes}${offset === 0 ? "" : `@${offset}`}`;
}
