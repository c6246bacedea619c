/** The present value of a token in `tokens.css`, for what is drawn without CSS. */
export function token(name: string): string {
  const value = getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  // The build shortens #ffffff to #fff, which Monaco refuses.
  return value.replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
}

/** A label's font size in a picture: `usual` pixels, raised for Present as far as `most` allows. */
export function atLeast(usual: number, most: number): string {
  return `max(${usual}px, min(var(--text-least), ${most}px))`;
}
