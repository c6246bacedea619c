// The inner packages see neither the DOM's types nor Node's. Both platforms have this.
declare namespace WebAssembly {
  class Memory {
    constructor(pages: { initial: number; maximum: number });
    readonly buffer: ArrayBuffer;
  }

  class CompileError extends Error {}
  class RuntimeError extends Error {}

  const Module: new (bytes: Uint8Array) => object;

  type ImportValue = Memory | ((...values: never[]) => unknown);
  type ModuleImports = Record<string, ImportValue>;

  class Instance {
    constructor(module: object, imports: Record<string, ModuleImports>);
    readonly exports: Record<string, unknown>;
  }
}
