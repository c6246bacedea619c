/**
 * Reads a template such as "See {name}.", and gives its text and the names of its fillers in turn.
 * `count` chooses between the forms "one | many", or "none | one | many".
 */
export function piecesOf(template: string, count: number = 1): string[] {
  const forms = template.split(" | ");
  const form = forms.length === 2 ? Number(count !== 1) : Math.abs(count);
  return (forms[form] ?? forms[forms.length - 1]).split(/\{(\w+)\}/);
}
