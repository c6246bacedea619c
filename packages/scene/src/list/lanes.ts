/** The keys of nodes, in the rows that they are drawn in. */
export type Lanes = readonly (readonly string[])[];

/** Where each node's onward link leads. */
export type Successors = ReadonlyMap<string, string>;

/** Each lane begins at a node that nothing leads to. A ring begins at its first key. */
function chainsOf(keys: readonly string[], next: Successors): string[][] {
  const left = new Set(keys);
  const led = new Set(keys.map((key) => next.get(key)));
  const chains: string[][] = [];
  for (const start of [...keys.filter((key) => !led.has(key)), ...keys]) {
    const chain: string[] = [];
    for (let key = start; left.delete(key); key = next.get(key) ?? "") chain.push(key);
    if (chain.length > 0) chains.push(chain);
  }
  return chains;
}

/** A node that stood alone takes its place as soon as a link says where that is. */
function joinLoose(lanes: string[][], next: Successors): string[][] {
  const previous = new Map([...next].map(([from, to]) => [to, from]));
  for (const lane of [...lanes].reverse()) {
    if (lane.length !== 1) continue;
    const [key] = lane;
    const [before, after] = [previous.get(key), next.get(key)].map((each) =>
      each === key ? undefined : each,
    );
    const neighbour = before ?? after ?? "";
    const home = lanes.find((each) => each.includes(neighbour));
    home?.splice(home.indexOf(neighbour) + (before ? 1 : 0), 0, ...lane.splice(0));
  }
  return lanes.filter((lane) => lane.length > 0);
}

/** The lanes with a link that neither joins two neighbours nor closes a ring. */
function untidy(lanes: Lanes, next: Successors, freed: ReadonlySet<string>): Set<number> {
  const places = new Map(
    lanes.flatMap((keys, lane) => {
      const live = keys.filter((key) => !freed.has(key));
      return live.map((key, at) => [key, { lane, at, isLast: at === live.length - 1 }] as const);
    }),
  );
  const found = new Set<number>();
  for (const [a, b] of next) {
    const [from, to] = [places.get(a), places.get(b)];
    if (!from || !to) continue;
    const isNear = Math.abs(from.at - to.at) <= 1 || (from.isLast && to.at === 0);
    if (from.lane !== to.lane || !isNear) found.add(from.lane).add(to.lane);
  }
  return found;
}

/**
 * Nodes keep their places while their links only turn round or break, as in a reversal. They also
 * keep them while two links lead to one node, which is the middle of an insertion or a removal.
 * Otherwise they line up along their links.
 */
export function arranged(
  before: Lanes,
  keys: readonly string[],
  next: Successors,
  freed: ReadonlySet<string>,
): Lanes {
  const fresh = new Set(keys);
  const kept = before.map((lane) => lane.filter((key) => fresh.delete(key)));
  const lanes = joinLoose([...kept, ...chainsOf([...fresh], next)], next);
  const moving = untidy(lanes, next, freed);
  const movers = lanes.filter((_, i) => moving.has(i)).flat();
  const targets = movers.flatMap((key) => next.get(key) ?? []);
  if (new Set(targets).size < targets.length) return lanes;
  const first = Math.min(...moving);
  return lanes.flatMap((lane, i) =>
    i === first ? chainsOf(movers, next) : moving.has(i) ? [] : [lane],
  );
}
