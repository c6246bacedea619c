// Checks that what a `scanf` conversion stores is what its argument points to.
import { sizeOf, typeName, type CType } from "@mazestep/compiler";
import type { FindingFacts } from "../finding";
import { toBytes, type ByteString } from "../io/bytes";
import { Mark } from "../memory/marks";
import type { Invocation } from "./invocation";
import { formatFinding } from "./printing";

interface Storable {
  readonly kind: CType["kind"];
  readonly size: number;
  readonly name: string;
  readonly conversion: string;
}

const STORABLE: readonly Storable[] = [
  { kind: "integer", size: 1, name: "char", conversion: "%hhd" },
  { kind: "integer", size: 2, name: "short", conversion: "%hd" },
  { kind: "integer", size: 4, name: "int", conversion: "%d" },
  { kind: "integer", size: 8, name: "long long", conversion: "%lld" },
  { kind: "float", size: 4, name: "float", conversion: "%f" },
  { kind: "float", size: 8, name: "double", conversion: "%lf" },
  { kind: "float", size: 16, name: "long double", conversion: "%Lf" },
];

const storable = (kind: CType["kind"], size: number): Storable | undefined =>
  STORABLE.find((one) => one.kind === kind && one.size === size);

/** Stores what `conversion`, which ends in `letter`, has read. */
export function storeScanned(
  call: Invocation,
  position: number,
  conversion: ByteString,
  letter: string,
  bytes: Uint8Array,
): void {
  const { reporter, memory } = call.state;
  if (!call.has(position))
    reporter.fault(call.at, formatFinding(call, "missing", conversion, position));
  if ((call.scalarOf(position) ?? "pointer") !== "pointer")
    reporter.fault(call.at, formatFinding(call, "address", conversion, position));

  const isText = "cs[".includes(letter);
  const kind = "aAeEfFgG".includes(letter) ? "float" : "integer";
  const size = isText ? 1 : bytes.length;
  const target = letter === "p" ? null : scalarAt(call, position);
  if (!target || (target.kind === kind && sizeOf(target) === size)) {
    call.put(position, bytes);
    return;
  }

  const isBool = target.kind === "integer" && target.name === "_Bool";
  const facts = (): FindingFacts => ({
    kind: "format",
    reason: "target",
    conversion: call.state.codec.decode(toBytes(conversion)),
    argument: call.textOf(position),
    stored: storable(kind, size)?.name ?? "",
    target: typeName(target),
    fitting: (!isBool && !isText && storable(target.kind, sizeOf(target))?.conversion) || null,
  });
  const room = call.room(position);
  if (room > 0 && room < bytes.length) reporter.fault(call.at, facts());
  // Inside an array or a struct, gcc's build spoils the neighbours and goes on, and so does this run.
  reporter.warnOnce("format", call.at, facts);
  const { address } = call.put(position, bytes);
  const rest = Math.min(room, sizeOf(target)) - bytes.length;
  if (rest > 0 && !memory.isInitialised(address + bytes.length, rest))
    memory.mark(address + bytes.length, rest, Mark.told);
}

/** The scalar that an argument points to: by its type or, for a `void *`, by its variable's. */
function scalarAt(call: Invocation, position: number): CType | null {
  const written = call.targetOf(position);
  const type =
    written && written.kind !== "void"
      ? innermost(written)
      : call.state.variableOf(call.pointer(position).block)?.type;
  return type && ["integer", "float", "pointer"].includes(type.kind) ? type : null;
}

function innermost(type: CType): CType {
  return type.kind === "array" ? innermost(type.element) : type;
}
