import { token } from "../../../ui/style/tokens";
import { embeddedFonts } from "./fonts";
import { copyWithLooks } from "./looks";

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 10;
/** How far outside its own box a picture may draw, as the maze does its axes. */
const OVERHANG = 80;
/** What XML cannot hold, even as a character reference. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export interface Standalone {
  readonly svg: string;
  /** Where it lies in the page. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** How many of its bitmap's pixels lie across one of the picture's. */
  readonly density: number;
}

function element(name: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  return made;
}

const placed = ({ x, y, width, height }: DOMRect): Record<string, number> => ({
  x,
  y,
  width,
  height,
});

/** The part of the page that the picture draws on. */
function extentOf(picture: SVGSVGElement, bitmap: Element | null): DOMRect {
  const box = picture.getBoundingClientRect();
  const reach = getComputedStyle(picture).overflow === "visible" ? OVERHANG : 0;
  const parts = [...picture.children, ...(bitmap ? [bitmap] : [])]
    .map((part) => part.getBoundingClientRect())
    .filter(({ width, height }) => width > 0 || height > 0);
  const edge = (side: "left" | "top" | "right" | "bottom", outward: 1 | -1): number => {
    const drawn = parts.reduce((most, part) => Math.max(most, outward * part[side]), -Infinity);
    const limit = outward * box[side] + reach;
    return outward * Math.ceil(Math.min(parts.length > 0 ? drawn : limit, limit) + MARGIN);
  };
  const [left, top] = [edge("left", -1), edge("top", -1)];
  return new DOMRect(left, top, edge("right", 1) - left, edge("bottom", 1) - top);
}

function imageOf(bitmap: HTMLCanvasElement, within: DOMRect): SVGElement {
  const { x, y, width, height } = within;
  const clip = element("svg", { ...placed(within), viewBox: `${x} ${y} ${width} ${height}` });
  clip.append(
    element("image", {
      ...placed(bitmap.getBoundingClientRect()),
      href: bitmap.toDataURL(),
      style: "image-rendering: pixelated",
    }),
  );
  return clip;
}

/** The picture as it is on show, needing no stylesheet or font. A canvas beside it lies under it. */
export async function standalone(picture: SVGSVGElement): Promise<Standalone> {
  const bitmap = picture.parentElement?.querySelector("canvas") ?? null;
  const box = picture.getBoundingClientRect();
  const extent = extentOf(picture, bitmap);
  const { x, y, width, height } = extent;
  const density = bitmap ? bitmap.width / bitmap.getBoundingClientRect().width : 1;

  const copy = copyWithLooks(picture);
  for (const [key, value] of Object.entries(placed(box))) copy.setAttribute(key, String(value));
  const fonts = element("style", {});
  const root = element("svg", { width, height, viewBox: `${x} ${y} ${width} ${height}` });
  root.append(
    fonts,
    element("rect", { ...placed(extent), fill: token("--pane") }),
    ...(bitmap ? [imageOf(bitmap, box)] : []),
    copy,
  );
  fonts.textContent = await embeddedFonts(picture);
  const svg = new XMLSerializer().serializeToString(root).replace(NOT_XML, "\ufffd");
  return { svg, x, y, width, height, density };
}
