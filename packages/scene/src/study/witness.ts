import { INT, resolve, sizeOf } from "@mazestep/recorder";
import type { ByteRange, Datum, Frame, FunctionCode } from "@mazestep/recorder";
import type { Moment, Reader, StepPoint, Write } from "@mazestep/recorder";
import { stretchesOf } from "../shapes/code";
import { activationsOf, type Variable } from "../shapes/variables";
import { Census, type Span } from "./census";
import type { Access, Counter, StudiedCall, Touch, Use } from "./facts";

/** One step of hidden code, such as a sort, makes thousands. */
const MAX_ACCESSES_PER_STEP = 32;

/** Mutual recursion goes through at most this many functions. */
const MAX_CYCLE = 6;

/** An `int`, or a `size_t` or a pointer, whose first four bytes say enough. */
const isWord = ({ size }: ByteRange): boolean => size === 4 || size === 8;

/** Takes down what each step that it is shown did. */
export class Witness {
  readonly uses = new Map<Variable, Use>();
  readonly nodeAccesses: Touch[] = [];
  readonly calls = new Map<number, StudiedCall>();
  readonly recursive = new Set<FunctionCode>();
  readonly changes = new Map<number, { step: number; by: number }[]>();
  readonly steps: number[] = [];
  private readonly census: Census;
  /** The steps that make a variable-length array, which no write shows. */
  private readonly allocating: ReadonlySet<StepPoint>;
  private now: Touch | null = null;

  /** `reader` is the live one. */
  constructor(private readonly reader: Reader) {
    this.allocating = new Set(
      stretchesOf(reader.program)
        .filter(({ instructions }) => instructions.some(({ kind }) => kind === "allocate"))
        .map(({ point }) => point),
    );
    this.census = new Census(reader, (variable, frame, row, by) => {
      if (this.now) this.useOf(variable, frame).resizes.push({ ...this.now, row, by });
    });
  }

  get work(): number {
    return this.census.work + this.steps.length;
  }

  /** Call it inside a read of the moment's step. */
  see(moment: Moment): void {
    const { reader, census } = this;
    const { step, point, reads, writes } = moment;
    const { top } = reader;
    if (!top) return;
    const isNext = this.steps.at(-1) === step - 1;
    const left = this.now?.call.frame.code;
    const call = this.callOf(top, step);
    const now = { step, call, isWrite: true };
    // What changed in steps that were not seen is no resize of this one.
    this.now = isNext ? now : null;
    this.steps.push(step);

    const hasMoved =
      this.allocating.has(point) ||
      (point.kind === "enter" && census.hasOwners(top.code)) ||
      (point.kind === "resume" && left !== undefined && census.hasOwners(left));
    if (!isNext || hasMoved || writes.some((write) => census.isHeader(write)))
      census.take(activationsOf(reader));
    this.now = now;

    const read = { step, call, isWrite: false };
    for (const range of reads.slice(-MAX_ACCESSES_PER_STEP)) this.note(read, range, moment);
    const latest = writes.slice(-MAX_ACCESSES_PER_STEP);
    for (const [i, write] of latest.entries()) {
      this.note(now, write, moment);
      const next = latest.find(
        (each, k) => k > i && each.address === write.address && isWord(each),
      );
      if (isWord(write)) this.noteChange(step, write, next);
    }
  }

  private callOf(frame: Frame, step: number): StudiedCall {
    const { reader, calls } = this;
    const known = calls.get(frame.entered);
    if (known) return known;
    const callers: Frame[] = [];
    for (let each = reader.callerOf(frame); each && callers.length < MAX_CYCLE;) {
      callers.push(each);
      each = reader.callerOf(each);
    }
    const cycle = callers.findIndex(({ code }) => code === frame.code);
    for (const { code } of callers.slice(0, cycle + 1)) this.recursive.add(code);
    const values = (frame.entered === step ? frame.code.parameters : []).map((parameter) => {
      const { datum } = resolve(reader, reader.local(frame, parameter));
      return datum.type.kind === "pointer" ? reader.pointer(datum).address : this.numberIn(datum);
    });
    const caller = calls.get(callers[0]?.entered) ?? null;
    const isInRecursion = callers.some(({ code }) => this.recursive.has(code));
    const call = { frame, caller, values, isInRecursion };
    calls.set(frame.entered, call);
    return call;
  }

  private note(touched: Touch, range: ByteRange, moment: Moment): void {
    const span = this.census.spanAt(range.address);
    if (!span) {
      if (this.reader.isInHeap(range.address) && !this.census.isHeader(range))
        this.nodeAccesses.push(touched);
      return;
    }
    const use = this.useOf(span.variable, span.frame);
    if (range.size > sizeOf(span.elements.type)) use.sweeps.push(touched);
    else use.accesses.push(this.accessOf(touched, span, range, moment));
  }

  private accessOf(touched: Touch, span: Span, range: ByteRange | Write, moment: Moment): Access {
    const { type } = span.elements;
    const stride = sizeOf(type);
    const index = Math.floor((range.address - span.address) / stride);
    const width = span.width ?? Infinity;
    const [col, address] = [span.col + (index % width), span.address + index * stride];
    const counters = (touched.isWrite ? moment.reads.slice(-MAX_ACCESSES_PER_STEP) : [])
      .filter(
        (read) => isWord(read) && (read.address < address || read.address >= address + stride),
      )
      .flatMap((read): Counter[] => {
        const word = this.numberIn({ type: INT, address: read.address }) ?? NaN;
        const isPointer = read.size === 8 && Math.abs(word - address) <= stride;
        const [value, unit] = isPointer ? [col + (word - address) / stride, stride] : [word, 1];
        return Math.abs(value - col) <= 1 ? [{ address: read.address, value, unit }] : [];
      });
    const isKnown = "before" in range && type.kind === "integer" && range.shadowBefore[0] === 0;
    return {
      step: touched.step,
      call: touched.call,
      isWrite: touched.isWrite,
      row: span.row + Math.floor(index / width),
      col,
      address,
      value: this.numberIn({ type, address }),
      was: isKnown ? Number(this.reader.scalar({ type, address: 0 }, range.before)) : null,
      isPrinting: moment.printed.end > moment.printed.start,
      counters,
    };
  }

  /** `next` is a later write of the same step to the same place. */
  private noteChange(step: number, write: Write, next?: Write): void {
    const { address, shadowBefore } = write;
    const replacedBy = ({ before }: Write): number => new DataView(before.buffer).getInt32(0, true);
    const value = next ? replacedBy(next) : this.reader.number({ type: INT, address });
    const by = shadowBefore[0] ? NaN : value - replacedBy(write);
    const changes = this.changes.get(address) ?? [];
    this.changes.set(address, changes);
    changes.push({ step, by });
  }

  private numberIn(datum: Datum): number | null {
    const isNumber = datum.type.kind === "integer" || datum.type.kind === "float";
    return isNumber && this.reader.isInitialised(datum) ? this.reader.number(datum) : null;
  }

  private useOf(variable: Variable, home: Frame | null): Use {
    const use = this.uses.get(variable) ?? {
      variable,
      home,
      accesses: [],
      sweeps: [],
      resizes: [],
    };
    this.uses.set(variable, use);
    return use;
  }
}
