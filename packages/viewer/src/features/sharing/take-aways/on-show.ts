export interface OnShow {
  readonly kind: string;
  /** Which of the pictures of its kind, from 0. */
  readonly index: number;
  readonly isAlone: boolean;
  readonly svg: SVGSVGElement;
}

export function picturesOnShow(): OnShow[] {
  const all = [...document.querySelectorAll<SVGSVGElement>("svg[data-picture]")].filter(
    (picture) => picture.getClientRects().length > 0,
  );
  return all.map((svg) => {
    const kind = svg.dataset.picture ?? "";
    const alike = all.filter((each) => each.dataset.picture === kind);
    return { kind, index: alike.indexOf(svg), isAlone: alike.length === 1, svg };
  });
}

/** A picture goes by its tab's title, unless that says too little away from its pane. */
export const titleKeyOf = (kind: string, exists: (key: string) => boolean): string =>
  exists(`take-aways.${kind}`) ? `take-aways.${kind}` : `${kind}.title`;

/** A step may have replaced the picture's element, or taken it away. */
export function elementOf({ kind, index }: OnShow): SVGSVGElement | undefined {
  return picturesOnShow().find((each) => each.kind === kind && each.index === index)?.svg;
}
