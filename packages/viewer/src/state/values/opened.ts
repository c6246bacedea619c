import type { Key, Opened } from "@mazestep/debugger";

/** Opens or closes the row with these keys. */
export function withOpen(opened: Opened, [key, ...rest]: readonly Key[], isOpen: boolean): Opened {
  const others = opened.filter((each) => each.key !== key);
  const inside = opened.find((each) => each.key === key)?.inside ?? [];
  if (rest.length > 0) return [...others, { key, inside: withOpen(inside, rest, isOpen) }];
  return isOpen ? [...others, { key, inside }] : others;
}
