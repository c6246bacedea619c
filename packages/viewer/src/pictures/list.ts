import type { PictureView } from "./contract";
import { maze } from "./maze/view";

/** The rest of the page reaches a picture only through this list. */
export const PICTURES: readonly PictureView[] = [maze];

/** The picture that draws a scene or a binding. */
export function pictureOf(owner?: { readonly kind: string } | null): PictureView | undefined {
  return PICTURES.find(({ kind }) => kind === owner?.kind);
}
