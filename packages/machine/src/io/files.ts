import { MAX_FILES } from "../limits";
import { FILE_WORDS, OWN_STATICS } from "../memory/own-statics";
import type { State } from "../state";
import { EOF, toBytes, type ByteString } from "./bytes";
import { Records } from "./records";

const Field = { status: 0, size: 1, start: 2, capacity: 3 } as const;
const Status = { absent: 0, given: 1, written: 2, folder: 3 } as const;

export interface WrittenFile {
  /** As the program or the project has it, so it may be any path at all. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The folders that a program always finds: its own, those above it, and /tmp. */
const STANDING_FOLDER = /^(?:(?:\.\.\/)*|\/tmp\/)$/;

function pathOf(name: string): string {
  return name.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
}

function baseNameOf(name: string): string {
  return pathOf(name).replace(/^.*\//, "").toLowerCase();
}

/**
 * The project's data files, and those that the program writes. A file is a number. It moves into
 * the heap when it is first written, so no real file is ever touched, and writing rewinds.
 */
export class Files {
  /** Only ever added to, so a name has the same number in every replay. */
  private readonly names: string[] = [];
  private readonly given: Uint8Array[] = [];
  private readonly realFolders = new Map<string, boolean>();
  private readonly records: Records;

  constructor(private readonly state: State) {
    const { address } = state.layout.pointerTo(OWN_STATICS.files);
    this.records = new Records(state.memory, address, FILE_WORDS);
    state.world.dataFiles.slice(0, MAX_FILES).forEach(({ name, text }, file) => {
      this.names.push(pathOf(name));
      this.given.push(state.codec.encode(text));
      this.records.set(file, Field.status, Status.given);
      this.records.set(file, Field.size, this.given[file].length);
    });
  }

  /** Dropped files lose their folders and Windows ignores case, so a given file's base name will do. */
  find(name: string): number | null {
    const exact = this.names.indexOf(pathOf(name));
    if (exact >= 0 && this.exists(exact)) return exact;
    const base = baseNameOf(name);
    const near = this.given.findIndex(
      (_, file) => this.exists(file) && baseNameOf(this.names[file]) === base,
    );
    return near < 0 ? null : near;
  }

  /** An empty file, in place of any with that name. Null if it has no folder, or there are too many. */
  create(name: string): number | null {
    return this.canCreate(name) ? this.empty(name, this.find(name)) : null;
  }

  /** A folder is kept as a file whose name ends in a slash. */
  makeFolder(name: string): void {
    const folder = this.empty(name.replace(/\/*$/, "/"), null);
    if (folder !== null) this.records.set(folder, Field.status, Status.folder);
  }

  /** As on Linux, only a slash leads into a folder: `D:\out.txt` is a plain name. */
  canCreate(name: string): boolean {
    const folder = pathOf(name.slice(0, name.lastIndexOf("/") + 1));
    if (STANDING_FOLDER.test(folder) || this.find(name) !== null) return true;
    if (this.names.some((each, file) => this.exists(file) && each.startsWith(folder))) return true;
    // A replay must get the same answer.
    const isReal =
      this.realFolders.get(folder) ?? this.state.world.host?.hasFolder?.(folder) ?? false;
    this.realFolders.set(folder, isReal);
    return isReal;
  }

  private empty(name: string, found: number | null): number | null {
    let file = found ?? this.names.indexOf(pathOf(name));
    if (file < 0) {
      if (this.names.length === MAX_FILES || name === "") return null;
      file = this.names.push(pathOf(name)) - 1;
    }
    this.records.set(file, Field.status, Status.written);
    this.records.set(file, Field.size, 0);
    return file;
  }

  remove(file: number): void {
    this.records.set(file, Field.status, Status.absent);
  }

  /** Those that the program has made or changed so far. Their bytes hold until the machine moves. */
  written(): WrittenFile[] {
    return this.names.flatMap((name, file) =>
      this.records.get(file, Field.status) === Status.written
        ? [{ name, bytes: this.contentsOf(file) }]
        : [],
    );
  }

  sizeOf(file: number): number {
    return this.records.get(file, Field.size);
  }

  contentsOf(file: number): Uint8Array {
    const start = this.records.get(file, Field.start);
    const bytes = start === 0 ? (this.given[file] ?? new Uint8Array()) : this.state.memory.bytes;
    return bytes.subarray(start, start + this.sizeOf(file));
  }

  byteAt(file: number, position: number): number {
    if (position >= this.sizeOf(file)) return EOF;
    const start = this.records.get(file, Field.start);
    return start === 0 ? this.given[file][position] : this.state.memory.bytes[start + position];
  }

  /** Whether it is still as the project has it. */
  isAsGiven(file: number): boolean {
    return this.records.get(file, Field.start) === 0;
  }

  /** False if memory is full. */
  write(file: number, position: number, text: ByteString): boolean {
    const { memory, heap } = this.state;
    const { records } = this;
    const size = this.sizeOf(file);
    const newSize = Math.max(size, position + text.length);
    if (newSize > records.get(file, Field.capacity)) {
      const capacity = 2 ** Math.ceil(Math.log2(Math.max(newSize, 256)));
      const moved = heap.takeStretch(capacity);
      if (moved === null) return false;
      memory.put(moved, this.contentsOf(file));
      records.set(file, Field.start, moved);
      records.set(file, Field.capacity, capacity);
      if (this.exists(file)) records.set(file, Field.status, Status.written);
    }
    const start = records.get(file, Field.start);
    if (position > size) memory.fill(start + size, position - size, 0, true);
    memory.put(start + position, toBytes(text));
    records.set(file, Field.size, newSize);
    return true;
  }

  private exists(file: number): boolean {
    return this.records.get(file, Field.status) !== Status.absent;
  }
}
