export type OnDemand<Part> = {
  [Name in keyof Part]: Part[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Awaited<Result>>
    : never;
};

/** Stands for an object whose code the first picture does not need, and loads it at its first call. */
export function onDemand<Part extends object>(load: () => Promise<Part>): OnDemand<Part> {
  let part: Promise<Part> | undefined;
  return new Proxy({} as OnDemand<Part>, {
    get:
      (_target, name) =>
      async (...values: unknown[]): Promise<unknown> => {
        const loaded = await (part ??= load());
        return Reflect.apply(Reflect.get(loaded, name) as () => unknown, loaded, values);
      },
  });
}
