import type { Colour, Span } from "@mazestep/debugger";
import type { CSSProperties } from "vue";

const NAMED = 16;
const FIRST_GREY = 232;

/** After the named colours come a cube of six levels a side, and then greys. */
function cssColour(colour: Colour, usual: string): string {
  if (typeof colour !== "number") return colour ?? usual;
  if (colour < NAMED) return `var(--ansi-${colour})`;
  const levels = [36, 6, 1].map((weight) => {
    if (colour >= FIRST_GREY) return 8 + 10 * (colour - FIRST_GREY);
    const level = Math.floor((colour - NAMED) / weight) % 6;
    return level === 0 ? 0 : 55 + 40 * level;
  });
  return `rgb(${levels.join(" ")})`;
}

export function styleOf({ text, cells, look }: Span): CSSProperties {
  const colours = [
    cssColour(look?.ink ?? null, "var(--console-ink)"),
    cssColour(look?.ground ?? null, look?.isInverse ? "var(--console)" : "transparent"),
  ];
  const [color, background] = look?.isInverse ? colours.reverse() : colours;
  return {
    ...(look && { color, background }),
    ...(look?.isBold && { fontWeight: "bold" }),
    ...(look?.isUnderlined && { textDecoration: "underline" }),
    ...(cells && { width: `${cells}ch` }),
    // Walls of these are meant to touch, and a glyph is smaller than its cell.
    ...(text === "█" && { background: "currentcolor" }),
  };
}
