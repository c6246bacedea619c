/** Such an event belongs to the field, and the page leaves it alone. */
export function isInTextField({ target }: Event): boolean {
  return target instanceof Element && target.closest(".monaco-editor, input, textarea") !== null;
}

const INPUT_METHOD_KEY = 229;

/** Safari ends a composition before it reports the Enter that ended it, and only the code tells. */
export function isForInputMethod({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === INPUT_METHOD_KEY;
}
