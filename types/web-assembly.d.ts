// The inner packages see neither the DOM's types nor Node's. Both platforms have this.
declare namespace WebAssembly {
  class Memory {
    constructor(pages: { initial: number; maximum: number });
    readonly buffer: ArrayBuffer;
  }

  class RuntimeError extends Error {}

  class Module {
    constructor(bytes: Uint8Array);
  }

  type ImportValue = Memory | ((...values: never[]) => unknown);
  type ModuleImports = Record<string, ImportValue>;

  class Instance {
    constructor(module: Module, imports: Record<string, ModuleImports>);
    readonly exports: Record<string, unknown>;
  }
}
