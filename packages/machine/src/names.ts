// From an address back to what the user calls it.
import { sizeOf, type CType, type Local, type Static } from "@mazestep/compiler";
import { addressIn, callerOf, topFrame, type Frame } from "./frames";
import type { State } from "./state";

/** The variable that an address lies in, among the statics and the live frames. */
export function variableAt(
  state: State,
  address: number,
): { variable: Local | Static; start: number; frame: Frame | null } | null {
  const { layout } = state;
  const covers = (start: number, type: CType): boolean =>
    address >= start && address < start + sizeOf(type);

  if (address < layout.lowHeapStart) {
    for (const variable of layout.program.statics) {
      const start = layout.pointerTo(variable).address;
      if (covers(start, variable.type)) return { variable, start, frame: null };
    }
  } else if (address >= layout.stackStart && address < layout.stackEnd) {
    let frame = topFrame(state);
    while (frame && frame.address > address) frame = callerOf(state, frame);
    if (!frame) return null;
    for (const [variable, offset] of layout.frameOf(frame.code).offsets) {
      const start = frame.address + offset;
      if (covers(start, variable.type)) return { variable, start, frame };
    }
  }
  return null;
}

/** The way from a value to the part at `offset`, such as `[2].row`, as far down as `target`. */
export function pathWithin(type: CType, offset: number, targetSize: number): string {
  const isWhole = offset === 0 && sizeOf(type) <= targetSize;
  if (type.kind === "array" && !isWhole && sizeOf(type.element) > 0) {
    const stride = sizeOf(type.element);
    const index = Math.floor(offset / stride);
    return `[${index}]${pathWithin(type.element, offset - index * stride, targetSize)}`;
  }
  if (type.kind === "struct" && !isWhole && !type.record.isOpaque) {
    const member = type.record.members?.find((each) => offset < each.offset + sizeOf(each.type));
    if (member) {
      const name = member.name ? `.${member.name}` : "";
      return name + pathWithin(member.type, offset - member.offset, targetSize);
    }
  }
  return "";
}

/** What the user would call the scalar at this address: `shortPath.items`. */
export function nameAt(state: State, address: number): string | null {
  const found = variableAt(state, address);
  if (!found) return null;
  const { variable, start } = found;
  const name = variable.name ?? parameterFor(state, start);
  return name && name + pathWithin(variable.type, address - start, 0);
}

/** An object that is passed by value lies in a temporary, which its parameter stands for. */
function parameterFor(state: State, start: number): string | null {
  let name: string | null = null;
  for (
    let frame = topFrame(state);
    frame && frame.address > start;
    frame = callerOf(state, frame)
  ) {
    for (const parameter of frame.code.parameters) {
      const isImplicit = parameter.type.kind === "pointer" && parameter.type.implicit;
      if (isImplicit && state.memory.words[addressIn(state, frame, parameter) >> 2] === start)
        name = parameter.name;
    }
  }
  return name;
}
