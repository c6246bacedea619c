/** The present value of a token in `tokens.css`, for what is drawn without CSS. */
export function token(name: string): string {
  const value = getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  // The build shortens #ffffff to #fff, which Monaco refuses.
  return value.replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
}
