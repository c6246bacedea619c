// The way back from an address to the element of a container that lies there.
import { sizeOf, type CType } from "@mazestep/compiler";
import { membersOf, type Datum } from "./datum";
import type { Reader } from "./reader";
import { resolve, type Sequence } from "./resolve";
import { summarise } from "./summary";

export interface Named {
  readonly name: string;
  readonly datum: Datum;
}

/** How many values are opened in search of the container that an element is in. */
const MOST_SEARCHED = 4096;

/** Whether a part of its value lies elsewhere, in a container's own blocks. */
export function holdsContainer(type: CType): boolean {
  if (type.kind === "array") return holdsContainer(type.element);
  if (type.kind !== "struct") return false;
  const { elements, members, isOpaque } = type.record;
  return isOpaque ? !!elements : (members ?? []).some((each) => holdsContainer(each.type));
}

/** The index of the element that an address lies in, or -1. */
export function indexAt(elements: Sequence, address: number): number {
  const { count } = elements;
  const chunk = elements.chunk ?? count;
  const size = sizeOf(elements.type);
  for (let sample = 0; count > 0 && sample < count + chunk; sample += chunk) {
    const from = Math.min(sample, count - 1);
    const index = from + Math.floor((address - elements.at(from).address) / size);
    const start = index >= 0 && index < count ? elements.at(index).address : Infinity;
    if (address >= start && address < start + size) return index;
  }
  return -1;
}

/** An element with its subscript: `[2]`, or for a map the value of `["key"]`. */
export function entryAt(reader: Reader, elements: Sequence, index: number): [string, Datum] {
  const element = elements.at(index);
  if (elements.role !== "map") return [`[${index}]`, element];
  const [[, key], [, value]] = membersOf(element);
  return [`[${summarise(reader, key)}]`, value];
}

/** What the top frame can name. In a method, that includes the members of its object. */
function namesInReach(reader: Reader): Named[] {
  const { top, state } = reader;
  if (!top) return [];
  const variables = [...top.code.parameters, ...top.code.locals, ...state.layout.program.statics];
  return variables.flatMap((variable): Named[] => {
    const { name, type } = variable;
    if (name === null) return [];
    const datum = reader.local(top, variable);
    if (name !== "this" || type.kind !== "pointer") return [{ name, datum }];
    const object = { type: type.target, address: reader.follow(datum.address).address };
    return resolve(reader, object).members.map(([name, datum]) => ({ name, datum }));
  });
}

/** Searches what the top frame can name, nearest first. */
export function elementAt(reader: Reader, address: number): Named | null {
  const queue = namesInReach(reader);
  for (const { name, datum } of queue) {
    if (!holdsContainer(datum.type)) continue;
    const { elements, members } = resolve(reader, datum);
    const index = elements ? indexAt(elements, address) : -1;
    const named = (elements: Sequence, index: number): Named => {
      const [key, datum] = entryAt(reader, elements, index);
      return { name: name + key, datum };
    };
    if (elements && index >= 0) return named(elements, index);
    for (const [member, each] of members) queue.push({ name: `${name}.${member}`, datum: each });
    const count = elements && holdsContainer(elements.type) ? elements.count : 0;
    for (let i = 0; elements && i < count && queue.length < MOST_SEARCHED; i++) {
      queue.push(named(elements, i));
    }
  }
  return null;
}
