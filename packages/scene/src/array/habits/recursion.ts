import type { FunctionCode } from "@mazestep/recorder";
import type { Activation, Variable } from "../../shapes/variables";
import type { StudiedCall, Study } from "../../study/facts";

/** The innermost call of a recursive function that this call is, or works for. */
export function ownerOf({ recursive }: Study, call: StudiedCall | null): StudiedCall | null {
  while (call?.isInRecursion && !recursive.has(call.frame.code)) call = call.caller;
  return call?.isInRecursion ? call : null;
}

/** The calls of a function whose arguments were seen. */
export const callsOf = (study: Study, code: FunctionCode): StudiedCall[] =>
  study.calls.filter(({ frame, values }) => frame.code === code && values.length > 0);

/** Each call of the function that another call of it made, with that one. */
export function descentsOf(study: Study, code: FunctionCode): [StudiedCall, StudiedCall][] {
  return callsOf(study, code).flatMap((child): [StudiedCall, StudiedCall][] => {
    const parent = ownerOf(study, child.caller);
    return parent?.frame.code === code && parent.values.length > 0 ? [[parent, child]] : [];
  });
}

/** The recursive functions, and those that they call. */
export const codesInRecursion = ({ calls }: Study): Set<FunctionCode> =>
  new Set(calls.flatMap(({ frame, isInRecursion }) => (isInRecursion ? [frame.code] : [])));

/** Whether each call of a recursion has one of its own. */
export const isPerCall = ({ recursive }: Study, { code }: Variable): boolean =>
  code !== null && recursive.has(code);

export const innermostRecursive = (
  { recursive }: Study,
  calls: readonly Activation[],
): Activation | undefined => calls.find(({ frame }) => recursive.has(frame.code));
