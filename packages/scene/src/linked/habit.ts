import { remembered, type FunctionCode, type Program } from "@mazestep/recorder";
import { placesIn, stretchesOf } from "../shapes/code";
import { operationsOf } from "../shapes/terms";
import { activationsOf, type Variable } from "../shapes/variables";
import type { Study } from "../study/facts";
import { isOneLink, nodeTypeOf, valueText, type Member, type NodeType } from "./node-type";
import { handlesOf, isNode, type Handle } from "./pointers";
import { keyIn, webOf, withoutNode, type Web, type WebNode } from "./web";

/** How a run links the nodes of one type. */
export interface Habit {
  readonly node: NodeType;
  /** A list has one link that leads on. A tree has several. */
  readonly kind: "list" | "tree";
  readonly onward: readonly Member[];
  /** The link to the node before, or to the parent. */
  readonly back: Member | null;
  /** The variable that the picture is named after. Null if no node was seen. */
  readonly lead: Variable | null;
  /** See `sentinelOf` and `firstLetterOf`. */
  readonly sentinel: Variable | null;
  readonly firstLetter: number | null;
  readonly recursive: ReadonlySet<FunctionCode>;
  /** The length of the longest value that was seen. */
  readonly characters: number;
  /** The most nodes that were seen at once. */
  readonly size: number;
  /** Whether nodes lastingly have two parents or lie on a cycle, as those of a tree do not. */
  readonly isTangled: boolean;
}

interface Sample {
  readonly handles: readonly Handle[];
  readonly web: Web;
}

export const SAMPLED_NODES = 100;
const LETTERS = 26;

/** A link leads back if this share of its uses is answered by a link the other way. */
const ANSWERED = 0.6;

/** A rotation tangles a tree for a step or two, so a few samples may catch it so. */
const TANGLED = 0.3;

const habitsIn = remembered((study: Study) => remembered((node: NodeType) => learn(study, node)));

export const habitOf = (study: Study, node: NodeType): Habit => habitsIn(study)(node);

function learn({ recording, samples: steps, recursive }: Study, node: NodeType): Habit {
  let characters = 2;
  const whole = steps.map((step): Sample => {
    const { point } = recording.moment(step);
    return recording.read(step, (reader) => {
      const handles = handlesOf(reader, activationsOf(reader, point), node);
      const web = webOf(reader, node, handles.map(({ target }) => target).reverse(), SAMPLED_NODES);
      for (const each of web.values())
        characters = Math.max(
          characters,
          each.isAlive ? valueText(reader, node, each.address).length : 0,
        );
      return { handles, web };
    });
  });
  const sentinel = node.links.length > 1 && whole.length > 0 ? sentinelOf(whole) : null;
  const samples = whole.map(({ handles, web }): Sample => {
    const own = handles.find(({ variable }) => variable === sentinel);
    const key = own && keyIn(web, own);
    return {
      handles: handles.filter((each) => each !== own),
      web: key ? withoutNode(web, key) : web,
    };
  });
  const mentions = mentionsOf(recording.program, node);
  const back = backLinkOf(samples, node, mentions);
  const others = node.links.filter((each) => each !== back);
  const isUsed = (member: Member): boolean =>
    mentions(member) > 0 || pairsOf(samples, member).length > 0;
  // A smart pointer is named only in calls of its methods, which are not counted.
  const onward = others.some((each) => mentions(each) > 0) ? others.filter(isUsed) : others;
  const tangles = samples
    .filter(({ web }) => web.size > 1)
    .map(({ web }) => hasTangle(web, onward));
  const isLasting = tangles.length > 1 && tangles.slice(-2).every(Boolean);
  return {
    node,
    kind: onward.length === 1 && isOneLink(onward[0]) ? "list" : "tree",
    onward,
    back,
    lead: node.pool?.variable ?? leadOf(samples),
    sentinel,
    firstLetter: firstLetterOf(recording.program, node),
    recursive,
    characters,
    size: Math.max(0, ...samples.map(({ web }) => web.size)),
    isTangled: isLasting || tangles.filter(Boolean).length > TANGLED * tangles.length,
  };
}

/** At how many places the code names each link. */
function mentionsOf(program: Program, node: NodeType): (member: Member) => number {
  const offsets = stretchesOf(program).flatMap(({ instructions }) =>
    [...placesIn(instructions)].flatMap(({ root, offset }) =>
      root.kind === "pointee" && nodeTypeOf(root.target) === node ? offset : [],
    ),
  );
  return ({ datum }) => offsets.filter((offset) => offset === datum.address).length;
}

/** For each use of a link between two nodes, whether another link leads the other way. */
function pairsOf(samples: readonly Sample[], member: Member): boolean[] {
  return samples.flatMap(({ web }) =>
    [...web.values()].flatMap(({ key, links }) =>
      links.flatMap((link) => {
        const other = link.member === member ? web.get(keyIn(web, link) ?? "") : undefined;
        if (!other?.isAlive) return [];
        return other.links.some((each) => each.member !== member && keyIn(web, each) === key);
      }),
    ),
  );
}

/** A parent link answers for all the children. Of two links that answer each other, the less named. */
function backLinkOf(
  samples: readonly Sample[],
  node: NodeType,
  mentions: (member: Member) => number,
): Member | null {
  const candidates = node.links.flatMap((member) => {
    const pairs = isOneLink(member) ? pairsOf(samples, member) : [];
    const answered = pairs.filter(Boolean).length;
    return answered > 0 && answered >= ANSWERED * pairs.length ? { member, answered } : [];
  });
  const atHeads = samples.flatMap(({ handles, web }) => {
    const [head] = handles.filter(({ call }) => (call?.frame.depth ?? 0) <= 1);
    return (head && web.get(keyIn(web, head) ?? "")?.links) ?? [];
  });
  const leadsOn = (member: Member): number =>
    atHeads.filter((link) => link.member === member && isNode(link.target)).length;
  const isPair = node.links.length === 2;
  const best = candidates.sort(
    (a, b) =>
      (isPair ? 0 : b.answered - a.answered) ||
      mentions(a.member) - mentions(b.member) ||
      leadsOn(a.member) - leadsOn(b.member),
  );
  return best.at(0)?.member ?? null;
}

function hasTangle(web: Web, onward: readonly Member[]): boolean {
  const parents = new Map<string, string>();
  for (const { key, links, isLost } of web.values())
    for (const link of isLost ? [] : links.filter(({ member }) => onward.includes(member))) {
      const child = web.get(keyIn(web, link) ?? "");
      if (!child?.isAlive) continue;
      if (parents.has(child.key)) return true;
      parents.set(child.key, key);
    }
  return [...parents.keys()].some((start) => {
    let key = parents.get(start);
    for (let i = 0; key !== undefined && key !== start && i < parents.size; i++)
      key = parents.get(key);
    return key === start;
  });
}

/** The variable that leads to nodes for longest. Of equals, the outermost and then the first. */
function leadOf(samples: readonly Sample[]): Variable | null {
  const scores = new Map<Variable, number>();
  for (const { handles } of samples) {
    const leading = handles.filter(({ target }) => isNode(target) && target.isAlive);
    for (const [variable, call] of new Map(leading.map((each) => [each.variable, each.call]))) {
      const isOwner = (call?.frame.depth ?? 0) <= 1;
      scores.set(variable, (scores.get(variable) ?? 0) + (isOwner ? samples.length + 1 : 1));
    }
  }
  return [...scores].sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? null;
}

/** The variable whose node ends every branch in place of NULL, as in a red-black tree. */
function sentinelOf(samples: readonly Sample[]): Variable | null {
  const { web, handles } = samples.reduce((a, b) => (b.web.size >= a.web.size ? b : a));
  const isSentinel = (handle: Handle): boolean => {
    const key = keyIn(web, handle);
    const others = [...web.values()].filter((each) => each.key !== key && each.isAlive);
    const countIn = ({ links }: WebNode): number =>
      links.filter((each) => keyIn(web, each) === key).length;
    const ends = others.reduce((sum, each) => sum + countIn(each), 0);
    return key !== null && others.length > 2 && ends > others.length && !handle.isArgument;
  };
  const owners = handles.filter(
    ({ call, variable }) => !call || call.frame.depth === 1 || variable.way.hops.length > 0,
  );
  return owners.reverse().find(isSentinel)?.variable ?? null;
}

/** Where links are kept by letter, as `child[c - 'a']`, the code of the first one. */
function firstLetterOf(program: Program, node: NodeType): number | null {
  if (!node.links.some(({ datum: { type } }) => type.kind === "array" && type.length === LETTERS))
    return null;
  const bases = [...operationsOf(program).values()]
    .flat()
    .flatMap((operation) =>
      operation.kind === "arithmetic" &&
      operation.operator === "-" &&
      operation.right.kind === "constant"
        ? operation.right.value
        : [],
    );
  return bases.find((code) => "aA".includes(String.fromCharCode(code))) ?? null;
}
