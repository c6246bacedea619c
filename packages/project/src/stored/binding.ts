// Format 1 has room for the maze's binding only, and stores its data without the kind.
import type { Binding, MazeBinding } from "@mazestep/scene";
import { bindingSchema } from "@mazestep/scene/maze";
import * as v from "valibot";

export const binding: v.GenericSchema<unknown, Binding> = v.pipe(
  bindingSchema,
  v.transform((data) => ({ kind: "maze" as const, data })),
);

/** The settings or the lesson, with its binding as it is stored. */
export function withBareBinding(
  holder: { readonly binding?: Binding | null } | undefined,
): unknown {
  // The type makes the compiler stop here when there is a binding that the format cannot hold.
  const bare: MazeBinding | null | undefined = holder?.binding && holder.binding.data;
  return holder && { ...holder, binding: bare };
}
