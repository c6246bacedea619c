/** Such an event belongs to the field, and the page leaves it alone. */
export function isInTextField({ target }: Event): boolean {
  return target instanceof Element && target.closest(".monaco-editor, input, textarea") !== null;
}
