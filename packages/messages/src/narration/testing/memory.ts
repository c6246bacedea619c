// Reads a program's memory by the names in its source. It shares no code with the scene.
import type { Cell } from "@mazestep/core";
import { contentsOf, resolve, sizeOf } from "@mazestep/recorder";
import type { Datum, Frame, Local, Reader, Static } from "@mazestep/recorder";
import type { MazeBinding, ListBinding } from "@mazestep/scene";

/** A mutant may put any number in a counter. */
const MAX_LENGTH = 5000;

type Maybe = Datum | null | undefined;

export interface Root {
  readonly datum: Datum;
  readonly frame?: Frame;
  readonly variable?: Local | Static;
}

/** Of one step. */
export class Memory {
  private readonly known = new Map<string | undefined, Datum | null>();

  constructor(
    readonly reader: Reader,
    private readonly binding: MazeBinding | null,
  ) {}

  /** Every variable or block of this name, the innermost call's first. */
  roots(name: string): Root[] {
    const { reader } = this;
    if (name.startsWith("#")) {
      const block = reader.heapBlocks().find(({ heap }) => `#${heap?.serial}` === name);
      const whole = block && contentsOf(block);
      const one = this.element(whole, 1) ? null : this.element(whole, 0);
      return [whole, one].flatMap((datum) => (datum ? [{ datum }] : []));
    }
    const roots: Root[] = [];
    for (const frame of reader.frames()) {
      for (const variable of [...frame.code.parameters, ...frame.code.locals]) {
        if (variable.name !== name && variable.name !== "this") continue;
        const whole = reader.local(frame, variable);
        const datum = variable.name === name ? whole : this.member(whole, name);
        if (datum) roots.push(variable.name === name ? { datum, frame, variable } : { datum });
      }
    }
    // One function may have several variables of a name.
    const inScope = reader.next?.scope.variables() ?? [];
    const isSeen = ({ frame, variable }: Root): number =>
      Number(frame?.depth === reader.depth && inScope.some((each) => each === variable));
    roots.sort((a, b) => isSeen(b) - isSeen(a));
    const statics = reader.program.statics.filter((each) => each.name === name);
    return [...roots, ...statics.map((each) => ({ datum: reader.global(each) }))];
  }

  integer(datum: Maybe): number | null {
    const isSet = datum?.type.kind === "integer" && this.reader.isInitialised(datum);
    return isSet ? Number(this.reader.scalar(datum)) : null;
  }

  element(datum: Maybe, index: number | null): Datum | null {
    if (!datum || index === null || index < 0) return null;
    const { type } = datum;
    if (type.kind !== "pointer") {
      const { elements } = resolve(this.reader, datum);
      return elements && index < elements.count ? elements.at(index) : null;
    }
    const pointer = this.reader.pointer(datum);
    const size = sizeOf(type.target);
    const fits =
      this.reader.isInitialised(datum) && this.reader.roomAt(pointer) >= (index + 1) * size;
    return fits ? { type: type.target, address: pointer.address + index * size } : null;
  }

  member(datum: Maybe, name: string): Datum | null {
    if (/^\d/.test(name)) return this.element(datum, Number(name));
    const whole = datum?.type.kind === "pointer" ? this.element(datum, 0) : datum;
    const found = whole && resolve(this.reader, whole).members.find(([each]) => each === name);
    return found ? this.reader.referent(found[1]) : null;
  }

  /** All that `a.b[2]` or `p->c[i]` can mean. */
  places(text: string): Root[] {
    const [, array, first, last] = /^(.*)\[(\d+)…(\d+)\]$/.exec(text) ?? [];
    if (array) {
      const length = Number(last) - Number(first) + 1;
      return this.places(`${array}[${first}]`).map(({ datum }) => ({
        datum: { ...datum, type: { kind: "array", element: datum.type, length } },
      }));
    }
    const pointee = /^\*(.*)|^\(\*([^()]*)\)(.*)/.exec(text);
    if (pointee) return this.places(`${pointee[1] ?? pointee[2]}[0]${pointee[3] ?? ""}`);
    const [, name, rest] = /^(#?\w+)((?:\[\w+\]|(?:\.|->)\w+)*)$/.exec(text) ?? [];
    const keys = rest?.match(/\[\w+|\w+/g) ?? [];
    return (name ? this.roots(name) : []).flatMap((root) => {
      const datum = keys.reduce<Maybe>(
        (whole, key) =>
          key.startsWith("[")
            ? this.element(whole, this.number(key.slice(1)))
            : this.member(whole, key),
        root.datum,
      );
      // What lies behind a pointer is not the variable's own.
      const isOwn = !rest.includes("->") && (rest === "" || root.datum.type.kind !== "pointer");
      return datum ? [isOwn ? { ...root, datum } : { datum }] : [];
    });
  }

  number(text: string | number): number | null {
    return /^-?\d+$/.test(String(text))
      ? Number(text)
      : this.integer(this.places(String(text)).at(0)?.datum);
  }

  /** A binding's path means the variable of the search's first call, or else the nearest outside it. */
  bound(path: string | undefined): Datum | null {
    if (!this.known.has(path)) this.known.set(path, this.find(path));
    return this.known.get(path) ?? null;
  }

  private find(path: string | undefined): Datum | null {
    const frames = [...this.reader.frames()];
    const first = frames.filter(({ code }) => code.name === this.binding?.search).at(-1);
    const places = path === undefined ? [] : this.places(path);
    return places.find(({ frame }) => !frame || frame.depth <= (first?.depth ?? 1))?.datum ?? null;
  }

  /** A cell's value in a grid. In rows of structs, the path's last name is a member of each. */
  valueIn(path: string, [row, col]: Cell): Datum | null {
    const whole = this.bound(path);
    const grid = whole ?? this.bound(path.replace(/\.\w+$/, ""));
    const width = this.binding?.width;
    const isFlat = width !== undefined && !this.element(this.element(grid, 0), 0);
    const element = isFlat
      ? this.element(grid, row * this.width() + col)
      : this.element(this.element(grid, row), col);
    return whole ? element : this.member(element, path.replace(/.*\./, ""));
  }

  cellIn(datum: Maybe): Cell | null {
    if (!datum) return null;
    const part = (path: string | undefined): number | null =>
      this.integer((path?.split(".") ?? []).reduce<Maybe>((d, key) => this.member(d, key), datum));
    const { row, col } = this.binding ?? {};
    const parts = [part(row), part(col)];
    if (col === undefined)
      return parts[0] === null
        ? null
        : [Math.floor(parts[0] / this.width()), parts[0] % this.width()];
    if (parts[0] !== null && parts[1] !== null) return [parts[0], parts[1]];
    const inner = resolve(this.reader, datum).members.filter(
      ([, each]) => each.type.kind === "struct",
    );
    return inner.map(([, each]) => this.cellIn(each)).find((cell) => cell !== null) ?? null;
  }

  /** The cell in the variables of one call of the search. */
  cellOf(frame: Frame): Cell | null {
    const parts = [this.binding?.cell ?? []]
      .flat()
      .map(
        (path) =>
          this.places(path).find((each) => (each.frame ?? frame).depth === frame.depth)?.datum,
      );
    const { trail } = this.binding ?? {};
    if (trail)
      return this.cellAt(trail, (this.integer(parts[0]) ?? 0) - 1 + (trail.shift?.[1] ?? 0));
    if (parts.length < 2) return this.cellIn(parts[0]);
    const [row, col] = parts.map((each) => this.integer(each));
    return row === null || col === null ? null : [row, col];
  }

  part(list: ListBinding, name: string | undefined): Datum | null {
    if (name === undefined) return null;
    return this.bound(list.items === undefined ? name : `${list.variable}.${name}`);
  }

  itemsOf(list: ListBinding): Datum | null {
    return this.part(list, list.items ?? list.variable);
  }

  /** After `realloc` has moved a stack, its `top` points into the old block until it is set again. */
  isMoving(list: ListBinding): boolean {
    const [items, end] = [this.itemsOf(list), this.part(list, list.end)];
    if (list.next !== undefined || items?.type.kind !== "pointer") return false;
    const { reader } = this;
    return (
      end?.type.kind === "pointer" && reader.pointer(end).block !== reader.pointer(items).block
    );
  }

  /** The slots in use, oldest first. Null where one lies outside its storage. */
  slots(list: ListBinding): { item: Datum | null; index: number }[] {
    const items = this.itemsOf(list);
    if (!items) return [];
    if (list.next !== undefined) return this.chain(list, items);
    const counter = (name: string | undefined): number | null => {
      const datum = this.part(list, name);
      const first = this.element(items, 0);
      if (datum?.type.kind !== "pointer") return this.integer(datum);
      return first && (this.reader.pointer(datum).address - first.address) / sizeOf(first.type);
    };
    const capacity = Math.min(
      ...[items, this.part(list, list.columns) ?? items].map(
        (each) => resolve(this.reader, each).elements?.count ?? Infinity,
      ),
    );
    const start = (counter(list.start) ?? 0) + (list.shift?.[0] ?? 0);
    const last = list.end === undefined ? capacity : counter(list.end);
    const span = last === null ? 0 : last + (list.shift?.[1] ?? 0) - start;
    const length = span < -1 && list.start ? span + capacity : span;
    return Array.from({ length: Math.max(0, Math.min(length, MAX_LENGTH)) }, (_, i) => {
      const index = list.start ? (start + i) % capacity : start + i;
      return { item: this.element(items, index), index };
    });
  }

  cells(list: ListBinding): (Cell | null)[] {
    return this.slots(list).map(({ item, index }) => this.cellAt(list, index, item));
  }

  private cellAt(
    list: ListBinding,
    index: number,
    item: Maybe = this.element(this.itemsOf(list), index),
  ): Cell | null {
    const { answer } = this.binding ?? {};
    const width = answer?.kind === "list" && answer.list === list ? answer.width : undefined;
    if (list.columns === undefined && width === undefined) return this.cellIn(item);
    const [first, col] = [item, this.element(this.part(list, list.columns), index)].map((each) =>
      this.integer(each),
    );
    if (first !== null && width !== undefined) return [Math.floor(first / width), first % width];
    return first === null || col === null ? null : [first, col];
  }

  private chain(list: ListBinding, head: Datum): { item: Datum; index: number }[] {
    const nodes: Datum[] = [];
    const isNew = (node: Datum): boolean => nodes.every(({ address }) => address !== node.address);
    for (let node = this.element(head, 0); node && isNew(node);) {
      nodes.push(node);
      node = this.element(this.member(node, list.next ?? ""), 0);
    }
    const held = nodes.slice(list.shift?.[0] ?? 0);
    return (list.end ? held : held.reverse()).map((item, index) => ({ item, index }));
  }

  private width(): number {
    const { width, grid = "" } = this.binding ?? {};
    if (width !== undefined) return this.number(width) ?? 0;
    const row = this.element(this.bound(grid), 0);
    return (row && resolve(this.reader, row).elements?.count) ?? 0;
  }
}
