// The run's own clock. It starts at the seed, and advances a microsecond per step and with sleeps.
import type { Pointer } from "../memory/layout";
import { OWN_STATICS, TextSlot } from "../memory/own-statics";
import { Register } from "../memory/registers";
import { ownText } from "./errno";
import { advanced, type Invocation, type LibraryFunction } from "./invocation";

const MILLION = 1_000_000;
const DAY_MS = 86_400_000;
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

/** `struct tm` begins with these ints. */
const Tm = {
  second: 0,
  minute: 1,
  hour: 2,
  day: 3,
  month: 4,
  year: 5,
  weekday: 6,
  dayOfYear: 7,
} as const;

/** The conversions of `strftime` that are others put together. */
const COMPOUNDS: Readonly<Record<string, string>> = {
  c: "%a %b %e %T %Y",
  h: "%b",
  D: "%m/%d/%y",
  x: "%m/%d/%y",
  F: "%Y-%m-%d",
  R: "%H:%M",
  T: "%H:%M:%S",
  X: "%H:%M:%S",
  r: "%I:%M:%S %p",
};

function microseconds({ state }: Invocation): number {
  const { registers } = state.memory;
  return (
    registers[Register.step] +
    registers[Register.sleptSeconds] * MILLION +
    registers[Register.sleptMicroseconds]
  );
}

function sleep(call: Invocation, duration: number): number {
  const { memory, reporter, world, output } = call.state;
  const total = memory.registers[Register.sleptMicroseconds] + duration;
  memory.registers[Register.sleptSeconds] += Math.floor(total / MILLION);
  memory.registers[Register.sleptMicroseconds] = total % MILLION;
  if (reporter.isFresh) {
    world.host?.show(output);
    world.host?.sleep(duration / 1000);
  }
  return 0;
}

/** The `count` integers of `size` bytes that an argument points to. */
function integersAt(call: Invocation, position: number, count: number, size: 4 | 8): number[] {
  const bytes = new Uint8Array(count * size);
  bytes.set(call.bytes(position, bytes.length));
  return [...(size === 4 ? new Int32Array(bytes.buffer) : new BigInt64Array(bytes.buffer))].map(
    Number,
  );
}

/** Every run is in UTC. */
function calendarOf(seconds: number): number[] {
  const date = new Date(seconds * 1000);
  const year = date.getUTCFullYear();
  const dayOfYear = Math.floor((date.getTime() - Date.UTC(year, 0, 1)) / DAY_MS);
  const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
  return [
    ...time,
    date.getUTCDate(),
    date.getUTCMonth(),
    year - 1900,
    date.getUTCDay(),
    dayOfYear,
    0,
  ];
}

/** Reads one member of a `struct tm`, so that only those that are needed must have a value. */
type Calendar = (field: number) => number;

const two = (value: number): string => String(value).padStart(2, "0");
const dayName = (tm: Calendar): string => DAYS[tm(Tm.weekday)] ?? "???";
const monthName = (tm: Calendar): string => MONTHS[tm(Tm.month)] ?? "???";

const CONVERSIONS: Readonly<Record<string, (tm: Calendar) => string | number>> = {
  S: (tm) => two(tm(Tm.second)),
  M: (tm) => two(tm(Tm.minute)),
  H: (tm) => two(tm(Tm.hour)),
  I: (tm) => two(tm(Tm.hour) % 12 || 12),
  p: (tm) => (tm(Tm.hour) < 12 ? "AM" : "PM"),
  d: (tm) => two(tm(Tm.day)),
  e: (tm) => String(tm(Tm.day)).padStart(2),
  j: (tm) => String(tm(Tm.dayOfYear) + 1).padStart(3, "0"),
  a: (tm) => dayName(tm).slice(0, 3),
  A: dayName,
  w: (tm) => tm(Tm.weekday),
  u: (tm) => tm(Tm.weekday) || 7,
  U: (tm) => two(Math.floor((tm(Tm.dayOfYear) + 7 - tm(Tm.weekday)) / 7)),
  W: (tm) => two(Math.floor((tm(Tm.dayOfYear) + 7 - ((tm(Tm.weekday) + 6) % 7)) / 7)),
  m: (tm) => two(tm(Tm.month) + 1),
  b: (tm) => monthName(tm).slice(0, 3),
  B: monthName,
  y: (tm) => two(tm(Tm.year) % 100),
  Y: (tm) => tm(Tm.year) + 1900,
  C: (tm) => two(Math.floor(tm(Tm.year) / 100) + 19),
  z: () => "+0000",
  Z: () => "UTC",
  n: () => "\n",
  t: () => "\t",
  "%": () => "%",
};

/** A `-` before a letter leaves out the padding. */
function calendarText(template: string, tm: Calendar): string {
  return template.replace(/%(-?)(.)/g, (whole, isBare: string, letter: string) => {
    if (letter in COMPOUNDS) return calendarText(COMPOUNDS[letter], tm);
    const text = String(CONVERSIONS[letter]?.(tm) ?? whole);
    return isBare ? text.replace(/^[0 ]+(?=\d)/, "") : text;
  });
}

function calendarAt(call: Invocation, position: number): Calendar {
  return (field) => {
    const member = call.through(position, advanced(call.pointer(position), 4 * field));
    return integersAt(member, position, 1, 4)[0];
  };
}

const asBytes = (calendar: readonly number[]): Uint8Array =>
  new Uint8Array(Int32Array.from(calendar).buffer);
const timeAt = (call: Invocation): number => integersAt(call, 0, 1, 8)[0];

function gmtime(call: Invocation): Pointer {
  const pointer = call.state.layout.pointerTo(OWN_STATICS.calendar);
  call.state.memory.put(pointer.address, asBytes(calendarOf(timeAt(call))));
  return pointer;
}

function putTime(call: Invocation, position: number, unitsPerMicrosecond: number): number {
  const now = microseconds(call);
  const parts = [
    call.state.world.seed + Math.floor(now / MILLION),
    (now % MILLION) * unitsPerMicrosecond,
  ];
  call.put(position, new Uint8Array(BigInt64Array.from(parts.map(BigInt)).buffer));
  return 0;
}

export const TIME: Record<string, LibraryFunction> = {
  time(call) {
    const now = call.state.world.seed + Math.floor(microseconds(call) / MILLION);
    if (!call.isNull(0)) call.putInteger(0, BigInt(now), 8);
    return now;
  },

  clock: microseconds,
  GetTickCount: (call) => Math.floor(microseconds(call) / 1000),
  gettimeofday: (call) => putTime(call, 0, 1),
  clock_gettime: (call) => putTime(call, 1, 1000),
  difftime: (call) => call.number(0) - call.number(1),

  sleep: (call) => sleep(call, (call.int(0) >>> 0) * MILLION),
  Sleep: (call) => sleep(call, (call.int(0) >>> 0) * 1000),
  usleep: (call) => sleep(call, call.int(0) >>> 0),

  nanosleep(call) {
    const [seconds, nanoseconds] = integersAt(call, 0, 2, 8);
    return seconds < 0 || nanoseconds < 0
      ? -1
      : sleep(call, seconds * MILLION + Math.floor(nanoseconds / 1000));
  },

  gmtime,
  localtime: gmtime,

  mktime(call) {
    const [second, minute, hour, day, month, year] = integersAt(call, 0, 6, 4);
    const seconds = Date.UTC(year + 1900, month, day, hour, minute, second) / 1000;
    if (Number.isNaN(seconds)) return -1;
    call.put(0, asBytes(calendarOf(seconds)));
    return seconds;
  },

  ctime(call) {
    const calendar = calendarOf(timeAt(call));
    return ownText(
      call,
      TextSlot.time,
      calendarText("%c\n", (field) => calendar[field]),
    );
  },

  asctime: (call) => ownText(call, TextSlot.time, calendarText("%c\n", calendarAt(call, 0))),

  strftime(call) {
    const text = calendarText(call.text(2), calendarAt(call, 3));
    if (text.length >= call.size(1)) return 0;
    call.putText(0, text);
    return text.length;
  },
};
