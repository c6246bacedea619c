export type Table<Value> = Readonly<Record<string, Value>>;

/** The table with this entry, or without it if the value is undefined. */
export function withEntry<Value>(
  table: Table<Value>,
  key: string,
  value: Value | undefined,
): Table<Value> {
  if (value !== undefined) return { ...table, [key]: value };
  return Object.fromEntries(Object.entries(table).filter(([each]) => each !== key));
}

/** The table without its undefined entries, or undefined if it has no others. */
export function unlessEmpty<Entries extends object>(table: Entries): Entries | undefined {
  const entries = Object.entries(table).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as Entries) : undefined;
}
