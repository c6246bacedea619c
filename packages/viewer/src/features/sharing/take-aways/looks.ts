/** Written wherever they differ from the parent's. */
const INHERITED = [
  ...["fill", "fill-opacity", "fill-rule", "color", "visibility", "paint-order", "shape-rendering"],
  ...["stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin"],
  ...["stroke-dasharray", "stroke-dashoffset", "marker-start", "marker-mid", "marker-end"],
  ...["font-family", "font-size", "font-style", "font-weight", "text-anchor", "dominant-baseline"],
];

/** Written wherever they differ from this. */
const USUAL: Readonly<Record<string, string>> = {
  opacity: "1",
  transform: "none",
  "text-decoration-line": "none",
  "vector-effect": "none",
};

/** They mean something only in the page. */
const PAGE_ONLY = /^(?:class|style|role|tabindex|aria-.*|data-.*)$/;

/** A copy in which the stylesheets' work stands in attributes, which slide editors read too. */
export function copyWithLooks(source: Element, around?: CSSStyleDeclaration): Element {
  const copy = source.cloneNode() as SVGElement;
  const style = getComputedStyle(source);
  for (const name of copy.getAttributeNames()) if (PAGE_ONLY.test(name)) copy.removeAttribute(name);
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value === around?.getPropertyValue(name)) copy.removeAttribute(name);
    else copy.setAttribute(name, value);
  }
  for (const [name, usual] of Object.entries(USUAL)) {
    const value = style.getPropertyValue(name);
    if (value !== usual) copy.setAttribute(name.replace(/-line$/, ""), value);
  }
  if (style.display === "none") copy.setAttribute("display", "none");
  if (source instanceof SVGSVGElement) copy.setAttribute("overflow", style.overflow);
  if (!around) copy.style.fontVariantLigatures = "none";
  if (source instanceof SVGTextElement && style.whiteSpace === "pre") copy.style.whiteSpace = "pre";

  for (const child of source.childNodes) {
    if (child instanceof Element) copy.append(copyWithLooks(child, style));
    else if (child instanceof Text) copy.append(child.data);
  }
  return copy;
}
