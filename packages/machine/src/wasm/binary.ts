// The binary format: https://webassembly.github.io/spec/core/binary/

export const ValueType = { none: 0x40, i32: 0x7f, i64: 0x7e, f64: 0x7c } as const;

export const Op = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  drop: 0x1a,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  i32Load: 0x28,
  f32Load: 0x2a,
  f64Load: 0x2b,
  i32Load8S: 0x2c,
  i32Load8U: 0x2d,
  i32Load16S: 0x2e,
  i32Load16U: 0x2f,
  i32Store: 0x36,
  f32Store: 0x38,
  f64Store: 0x39,
  i32Store8: 0x3a,
  i32Store16: 0x3b,
  i32Const: 0x41,
  i64Const: 0x42,
  f64Const: 0x44,
  i32Eqz: 0x45,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32Mul: 0x6c,
  i32DivS: 0x6d,
  i32DivU: 0x6e,
  i32RemS: 0x6f,
  i32RemU: 0x70,
  i32And: 0x71,
  i32Or: 0x72,
  i32Xor: 0x73,
  i32Shl: 0x74,
  i32ShrS: 0x75,
  i32ShrU: 0x76,
  i64Add: 0x7c,
  i64Sub: 0x7d,
  i64Mul: 0x7e,
  i64DivS: 0x7f,
  i64DivU: 0x80,
  i64RemS: 0x81,
  i64RemU: 0x82,
  i64Or: 0x84,
  i64Shl: 0x86,
  i64ShrS: 0x87,
  i64ShrU: 0x88,
  f64Abs: 0x99,
  f64Add: 0xa0,
  f64Sub: 0xa1,
  f64Mul: 0xa2,
  f64Div: 0xa3,
  i32WrapI64: 0xa7,
  i64ExtendI32S: 0xac,
  i64ExtendI32U: 0xad,
  f32DemoteF64: 0xb6,
  f64ConvertI32S: 0xb7,
  f64ConvertI32U: 0xb8,
  f64ConvertI64S: 0xb9,
  f64PromoteF32: 0xbb,
} as const;

export const I64_TRUNC_SAT_F64_S = [0xfc, 0x06];

export interface Signature {
  readonly parameters: readonly number[];
  readonly results: readonly number[];
}

export interface Definition {
  readonly signature: Signature;
  /** The types of those that are no parameters. */
  readonly locals: readonly number[];
  readonly code: readonly number[];
}

export function pushUnsigned(bytes: number[], value: number): void {
  let rest = value;
  for (; rest > 0x7f; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
  bytes.push(rest);
}

export function pushSigned(bytes: number[], value: number): void {
  let rest = value;
  for (; rest > 0x3f || rest < -0x40; rest >>= 7) bytes.push((rest & 0x7f) | 0x80);
  bytes.push(rest & 0x7f);
}

/** An index of a fixed length, so that it can be filled in later. */
export function paddedIndex(index: number): number[] {
  return [(index & 0x7f) | 0x80, ((index >> 7) & 0x7f) | 0x80, index >> 14];
}

function unsigned(value: number): number[] {
  const bytes: number[] = [];
  pushUnsigned(bytes, value);
  return bytes;
}

type Bytes = readonly number[];

const sized = (bytes: Bytes): number[] => unsigned(bytes.length).concat(bytes);
const vector = (items: readonly Bytes[]): number[] => unsigned(items.length).concat(...items);
const name = (text: string): number[] => sized([...new TextEncoder().encode(text)]);

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const Section = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 } as const;
const External = { function: 0, memory: 2 } as const;
const FUNCTION_TYPE = 0x60;
const HAS_MAXIMUM = 1;

/**
 * It imports `host.memory`, of so many pages, and the functions `host[0]`, `host[1]` and so on.
 * The definitions are numbered after those. Each is exported under its position among them.
 */
export function encodeModule(
  pages: number,
  imports: readonly Signature[],
  definitions: readonly Definition[],
): Uint8Array<ArrayBuffer> {
  const types = new Map<string, { index: Bytes; bytes: Bytes }>();
  function typeIndex({ parameters, results }: Signature): Bytes {
    const bytes = [FUNCTION_TYPE, ...sized(parameters), ...sized(results)];
    const type = types.get(`${bytes}`) ?? { index: unsigned(types.size), bytes };
    types.set(`${bytes}`, type);
    return type.index;
  }
  const host = name("host");
  const limits = [HAS_MAXIMUM, ...unsigned(pages), ...unsigned(pages)];
  const imported = [
    host.concat(name("memory"), External.memory, limits),
    ...imports.map((one, i) => host.concat(name(`${i}`), External.function, typeIndex(one))),
  ];
  const functions = definitions.map(({ signature }) => typeIndex(signature));
  const bodies = definitions.map(({ locals, code }) =>
    sized(vector(locals.map((type) => [1, type])).concat(code)),
  );
  const exported = definitions.map((_, i) =>
    name(`${i}`).concat(External.function, unsigned(imports.length + i)),
  );
  const section = (id: number, items: readonly Bytes[]): Bytes => [id].concat(sized(vector(items)));
  return new Uint8Array(
    HEADER.concat(
      section(
        Section.types,
        [...types.values()].map(({ bytes }) => bytes),
      ),
      section(Section.imports, imported),
      section(Section.functions, functions),
      section(Section.exports, exported),
      section(Section.code, bodies),
    ),
  );
}
