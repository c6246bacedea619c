// The names by which the user's code can reach an address.
import { contentsOf, elementAt, elementOf, membersOf, sizeOf } from "@mazestep/recorder";
import type { Datum, Frame, Named, Reader, StepPoint } from "@mazestep/recorder";
import { isLinked } from "../recursion/data";

/** How far a name may lead from its variable, how many rows are searched, and how many calls. */
const MAX_HOPS = 2;
const MAX_ROWS = 256;
const MAX_FRAMES = 200;

export interface Name extends Named {
  /** The variable that it begins with. */
  readonly root: string;
  /** The last pointer on the way, and where that lies. Null for a variable's own name. */
  readonly pointer: Named | null;
  /** The pointer is a parameter, which only lends a call what its caller has. */
  readonly isLent: boolean;
  /** The innermost call can write it so. */
  readonly isInScope: boolean;
}

/** The variable, the element of a container or the heap block that an address lies in. */
export function ownerOf(reader: Reader, address: number): Named | null {
  const variable = reader.variableAt(address);
  if (variable) return { name: variable.name, datum: variable.whole };
  const block = reader.blockAt(address);
  if (!block?.heap) return null;
  if (block.heap.isHidden) return elementAt(reader, address);
  const datum = contentsOf(block);
  const { type } = datum;
  const isOne = type.kind === "array" && type.length === 1 && type.element.kind === "struct";
  return { name: `#${block.heap.serial}`, datum: isOne ? { ...datum, type: type.element } : datum };
}

/** `(*p).next` as `p->next`, and `this->n` as `n`. */
export function tidied(name: string): string {
  return name
    .replace(/\(\*([^()]+|\([^()]+\))\)\./g, "$1->")
    .replace(/^\((\*[^()]+)\)$/, "$1")
    .replace(/^this->/, "");
}

/** The pointers in a value: itself, or those among its members. */
export function pointersIn({ name, datum }: Named): Named[] {
  if (datum.type.kind === "pointer") return datum.type.implicit ? [] : [{ name, datum }];
  return membersOf(datum).flatMap(([member, each]) =>
    pointersIn({ name: tidied(`${name}.${member}`), datum: each }),
  );
}

/** Where the innermost member ends that holds these bytes. Infinity if they are in no member. */
function memberEnd({ type, address: start }: Datum, address: number, size: number): number {
  if (sizeOf(type) <= size) return Infinity;
  if (type.kind === "array") {
    const index = Math.floor((address - start) / sizeOf(type.element));
    return memberEnd(elementOf(type.element, start, index), address, size);
  }
  const ends = membersOf({ type, address: start }).flatMap(([, member]) => {
    const end = member.address + sizeOf(member.type);
    const holds = member.address <= address && address + size <= end;
    return holds ? Math.min(end, memberEnd(member, address, size)) : [];
  });
  return ends.at(0) ?? Infinity;
}

/** The elements from where a pointer points to the end of its block, or of its member of a struct. */
function reach(reader: Reader, { name, datum }: Named): { count: number; at(i: number): Named } {
  const { type } = datum;
  const target = type.kind === "pointer" ? type.target : type;
  const { address, size } = reader.follow(datum.address);
  const isSized = target.kind !== "void" && target.kind !== "function" && sizeOf(target) > 0;
  const block = reader.block(reader.pointer(datum).block);
  // The pointer knows its block, so the heap need not be searched for it.
  const whole = block?.heap ? contentsOf(block) : reader.variableAt(address)?.whole;
  const end = isSized && size > 0 && whole ? memberEnd(whole, address, sizeOf(target)) : Infinity;
  const count = isSized ? Math.floor(Math.min(size, end - address) / sizeOf(target)) : 0;
  const isStart = block?.start === address;
  // A node or a link in an array is followed with `*`, whatever lies after it.
  const isOne = (count === 1 && isStart) || (isLinked(target) && !(isStart && block?.heap));
  return {
    count,
    at: (i) => ({
      name: isOne && i === 0 ? `(*${name})` : `${name}[${i}]`,
      datum: elementOf(target, address, i),
    }),
  };
}

function* through(
  reader: Reader,
  from: Named,
  address: number,
  hops: number,
): Generator<[Named, Named]> {
  for (const pointer of pointersIn(from)) {
    const { count, at } = reach(reader, pointer);
    if (count === 0) continue;
    const { type, address: start } = at(0).datum;
    const index = Math.floor((address - start) / sizeOf(type));
    if (index >= 0 && index < count) yield [at(index), pointer];
    const rows = type.kind === "pointer" ? Math.min(count, MAX_ROWS) : 1;
    for (let row = 0; hops > 1 && row < rows; row++)
      yield* through(reader, at(row), address, hops - 1);
  }
}

/** The variables of the innermost call, the globals, and the locals of the calls that wait. */
function* rootsAt(
  reader: Reader,
  point: StepPoint,
): Generator<Named & { frame: Frame | null; isParameter: boolean }> {
  const seen = new Set<unknown>();
  let [scope, count] = [point.scope, 0];
  for (const frame of reader.frames()) {
    const { code } = frame;
    for (const variable of seen.has(code) ? [] : scope.variables()) {
      const isParameter = code.parameters.some((each) => each === variable);
      if (variable.name !== null && (count === 0 || !isParameter))
        yield { name: variable.name, datum: reader.local(frame, variable), frame, isParameter };
    }
    seen.add(code);
    scope = reader.callSiteOf(frame)?.scope ?? scope;
    if (++count === MAX_FRAMES) break;
  }
  for (const variable of reader.program.statics) {
    if (variable.name !== null && variable.owner === null)
      yield {
        name: variable.name,
        datum: reader.global(variable),
        frame: null,
        isParameter: false,
      };
  }
}

/** Each leads to the element that holds the address. A variable's own name comes first. */
export function namesOf(reader: Reader, point: StepPoint, address: number): Name[] {
  const owner = ownerOf(reader, address);
  if (!owner) return [];
  const own = {
    ...owner,
    root: owner.name.replace(/\W.*/, ""),
    pointer: null,
    isLent: false,
    isInScope: true,
  };
  const names: Name[] = own.root ? [own] : [];
  for (const root of rootsAt(reader, point)) {
    for (const [named, pointer] of through(reader, root, address, MAX_HOPS)) {
      if (names.some((each) => each.pointer?.datum.address === pointer.datum.address)) continue;
      names.push({
        ...named,
        root: root.name,
        pointer,
        isLent: root.isParameter && pointer.datum.address === root.datum.address,
        isInScope: (root.frame?.depth ?? reader.depth) === reader.depth,
      });
    }
  }
  return names.length > 0 ? names : [own];
}

/**
 * Whether the name is an array, or a pointer to the start of a block. Parameters and pointers to
 * nodes do not count: it is usual for many of those to lead to one place.
 */
export function holdsBlock(reader: Reader, { pointer, datum, isLent }: Name): boolean {
  if (!pointer) return datum.type.kind === "array";
  return !isLent && !isLinked(datum.type) && pointsToStart(reader, pointer.datum);
}

export function pointsToStart(reader: Reader, pointer: Datum): boolean {
  const { address, block } = reader.pointer(pointer);
  return reader.isInitialised(pointer) && reader.block(block)?.start === address;
}
