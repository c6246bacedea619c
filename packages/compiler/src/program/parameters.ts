import type { FunctionCode, Local } from "./program";
import type { CType } from "./types";

function isLambda(type: CType): boolean {
  if (type.kind === "pointer" && type.implicit) return isLambda(type.target);
  return type.kind === "struct" && type.record.pointer === null;
}

/**
 * The parameters that tell one call from another. That leaves out the pointers that the compiler
 * adds, and a lambda, which is passed to itself in order to recurse.
 */
export function writtenParameters({ parameters }: FunctionCode): Local[] {
  return parameters.filter(
    ({ name, type }) => (name !== null || type.kind !== "pointer") && !isLambda(type),
  );
}
