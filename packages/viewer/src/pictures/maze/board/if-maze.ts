/** A run's scene or binding, or null if that belongs to another kind of picture. */
export function ifMaze<Owned extends { readonly kind: string }>(
  owned?: Owned | null,
): Extract<Owned, { kind: "maze" }> | null {
  return owned?.kind === "maze" ? (owned as Extract<Owned, { kind: "maze" }>) : null;
}
