// Other compilers' headers include more than gcc's do, and students' programs lean on that.
import type { Compiled } from "../compile";
import type { Slices } from "../dialect";
import type { CompileFinding } from "../finding";

/** Errors in the parser hide those in the checker, and twenty hide the rest. */
const MAX_ATTEMPTS = 4;

const namesHeader = ({ severity, details }: CompileFinding): boolean =>
  severity === "error" && "header" in details;

/** If including the headers that a program lacks makes it compile, their lack is only a warning. */
export function* assumingHeaders(
  compile: (headers: readonly string[]) => Slices<Compiled>,
): Slices<Compiled> {
  const asWritten = yield* compile([]);
  const lacks = new Map<string, CompileFinding>();
  let { program, findings } = asWritten;
  for (let attempt = 1; !program; attempt++) {
    const known = lacks.size;
    for (const finding of findings.filter(namesHeader)) {
      const header = String(finding.details.header);
      if (!lacks.has(header)) lacks.set(header, { ...finding, severity: "warning" });
    }
    if (lacks.size === known || attempt === MAX_ATTEMPTS) return asWritten;
    ({ program, findings } = yield* compile([...lacks.keys()]));
  }
  return { program, findings: [...lacks.values(), ...findings] };
}
