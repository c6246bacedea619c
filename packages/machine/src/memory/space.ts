type Numbers =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Float32Array | Float64Array;

interface NumbersType<View extends Numbers> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, start: number, length: number): View;
}

/** The same bytes, as another kind of number. */
export function viewAs<View extends Numbers>(type: NumbersType<View>, view: Numbers): View {
  return new type(view.buffer, view.byteOffset, view.byteLength / type.BYTES_PER_ELEMENT);
}

/** Makes the arrays that generated code uses. */
export class Space {
  /** An array of zeroes. The system lends a page only when it is first written. */
  take<View extends Numbers>(type: NumbersType<View>, length: number): View {
    // V8 takes the address of an array for a constant only if it was given a buffer.
    return new type(new ArrayBuffer(length * type.BYTES_PER_ELEMENT), 0, length);
  }

  copy<View extends Numbers>(view: View, length: number = view.length): View {
    const copy = this.take(view.constructor as NumbersType<View>, length);
    copy.set(view);
    return copy;
  }
}

const WASM_PAGE_BYTES = 1 << 16;
const CACHE_LINE_BYTES = 64;

/**
 * A word's data, shadow and stamp are used together. If their addresses differ by whole pages, the
 * processor takes one for another, and a loop can take twice as long.
 */
const STAGGER_BYTES = 21 * CACHE_LINE_BYTES;

/** A space in one buffer, which is all that WebAssembly can reach. */
export class Arena extends Space {
  readonly memory: WebAssembly.Memory;
  readonly pages: number;
  private used = 0;

  /** Null where the platform has no WebAssembly, or no room. */
  static of(bytes: number): Arena | null {
    try {
      return new Arena(bytes);
    } catch {
      return null;
    }
  }

  private constructor(bytes: number) {
    super();
    this.pages = Math.ceil(bytes / WASM_PAGE_BYTES);
    this.memory = new WebAssembly.Memory({ initial: this.pages, maximum: this.pages });
  }

  override take<View extends Numbers>(type: NumbersType<View>, length: number): View {
    const view = new type(this.memory.buffer, this.used, length);
    this.used += Math.ceil(view.byteLength / CACHE_LINE_BYTES) * CACHE_LINE_BYTES + STAGGER_BYTES;
    return view;
  }
}
