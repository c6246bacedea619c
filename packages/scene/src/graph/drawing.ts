import { overlap, rangeOf, summarise, type Datum, type Reader } from "@mazestep/recorder";
import type { FigurePart, Look, OpenFigure, Sight, Thumbnail } from "../contract/figure";
import type { Place } from "../contract/picture";
import { recentMoments } from "../shapes/recent";
import { Rows } from "../shapes/rows";
import { indexIn, subscriptsIn, valueIn } from "../shapes/subscripts";
import { datumIn, datumOf, isParameter, type Activation, type Variable } from "../shapes/variables";
import { integerIn } from "../shapes/ways";
import { callsWith } from "../study/calls";
import type { Study } from "../study/facts";
import { MAX_VERTICES, type Graph } from "./find";
import type { Arc } from "./forms";
import { layoutOf, type Layout } from "./layout";
import type { Edge, GraphScene, Vertex } from "./types";

const THUMBNAIL_VERTICES = 12;

/** A variable that stands for a vertex. It `isSource` if the edges that leave it are looked up. */
interface Standing {
  readonly variable: Variable;
  readonly vertex: number;
  readonly isSource: boolean;
}

/** The first number of a part. */
const Part = { vertex: 0, edge: 1, note: 2 } as const;

/** A distance that is not known yet is a huge number, which would cover the drawing. */
const shortened = (text: string): string =>
  /^\d{7,}$/.test(text) ? Number(text).toExponential(0).replace("+", "") : text;

export class OpenGraph implements OpenFigure<GraphScene> {
  private readonly vertices: readonly number[];
  private readonly layout: Layout;
  private readonly neighbours: readonly number[][];
  private readonly variables: readonly Variable[];

  constructor(
    private readonly study: Study,
    private readonly graph: Graph,
  ) {
    const { first, end, pairs, variable, companions } = graph;
    const length = Math.min(end - first, MAX_VERTICES);
    this.vertices = Array.from({ length }, (_, i) => first + i);
    this.variables = [variable, ...companions];
    const drawn = pairs.filter((pair) => pair.every((each) => this.vertices.includes(each)));
    this.neighbours = this.vertices.map((vertex) => [
      ...new Set(
        drawn
          .filter((pair) => pair.includes(vertex))
          .flat()
          .filter((each) => each !== vertex),
      ),
    ]);
    this.layout = layoutOf(
      length,
      drawn.map(([from, to]) => [from - first, to - first]),
    );
  }

  sceneAt({ step, since }: Sight): GraphScene {
    const { study, graph, layout } = this;
    const recent = recentMoments(study.recording, since, step);
    const [reads, writes] = [
      recent.flatMap((each) => each.reads),
      recent.flatMap((each) => each.writes),
    ];
    const isRead = (datum: Datum): boolean => reads.some((each) => overlap(each, rangeOf(datum)));
    return study.recording.read(step, (reader) => {
      // Memory stamps whole words, so for a smaller value only the steps themselves can tell.
      const isWritten = (datum: Datum): boolean =>
        rangeOf(datum).size < 4
          ? writes.some((each) => overlap(each, rangeOf(datum)))
          : reader.lastWrite(rangeOf(datum)) > since;
      const calls = callsWith(study, reader, this.variables, recent[0].point);
      const standings = calls.slice(0, 2).map((call) => this.standingsIn(reader, calls, call));
      const marks = standings.find((each) => each.length > 0) ?? [];
      const { path, isAlongEdges } = this.pathOf(reader, calls);
      const current = path.at(-1) ?? marks.find(({ isSource }) => isSource)?.vertex;
      const arrays = this.arraysIn(reader, calls);

      const arcs = this.arcsIn(reader, calls);
      const stateOf = ({ from, to, datum }: (typeof arcs)[number]): Edge["state"] => {
        if (isWritten(datum)) return "written";
        if (isAlongEdges && path.some((each, i) => each === from && path[i + 1] === to))
          return "active";
        return isRead(datum) ? "read" : "plain";
      };
      const edges = merged(
        arcs.map((arc) => {
          const { from, to, weight, index } = arc;
          return {
            from,
            to,
            weight,
            isBoth: false,
            state: stateOf(arc),
            part: [Part.edge, from, index],
          };
        }),
      );
      const tested = arcs.filter(({ datum }) => isRead(datum)).map(({ to }) => to);

      const vertices = this.vertices.map((index, i): Vertex => {
        const notes = arrays.flatMap(({ name, rows }, array) => {
          const datum = rows?.at(0, index);
          if (!datum) return [];
          const text = `${name} ${shortened(summarise(reader, datum))}`;
          return { text, isWritten: isWritten(datum), part: [Part.note, index, array] };
        });
        return {
          index,
          ...layout.points[i],
          neighbours: this.neighbours[i],
          look: lookOf(index, current, path),
          isRead: index !== current && tested.includes(index),
          notes,
          marks: marks
            .filter(({ vertex }) => vertex === index)
            .map(({ variable }) => variable.name),
          part: [Part.vertex, index, 0],
        };
      });
      const { variable, first, end, companions } = graph;
      const facts = { count: end - first, aspect: layout.aspect, notes: companions.length };
      return { kind: "graph", name: variable.name, vertices, edges, ...facts };
    });
  }

  /** A vertex opens what is noted of it, or else its own row. */
  placeOf(step: number, [kind, vertex, index]: FigurePart): Place | null {
    const datum = this.study.recording.read(step, (reader) => {
      const calls = callsWith(this.study, reader, this.variables);
      if (kind === Part.edge) return this.graph.form(reader, calls)?.(vertex).at(index)?.datum;
      const own = Rows.of(reader, datumOf(reader, this.graph.variable, calls), 1);
      return this.arraysIn(reader, calls).at(index)?.rows?.at(0, vertex) ?? own?.at(0, vertex);
    });
    return datum ? { step, datum } : null;
  }

  thumbnailOf(reader: Reader): Thumbnail | null {
    const { vertices, layout, graph } = this;
    if (vertices.length > THUMBNAIL_VERTICES) return null;
    const calls = callsWith(this.study, reader, this.variables);
    const { path } = this.pathOf(reader, calls);
    const side = 1.6 * Math.sqrt(vertices.length);
    const points = layout.points.map(({ x, y }) => ({ x: x * side, y: y * side }));
    return {
      width: side + 1,
      height: side + 1,
      shapes: vertices.map((index, i) => ({
        ...points[i],
        look: lookOf(index, path.at(-1), path),
        text: String(index),
        isRound: true,
      })),
      lines: this.arcsIn(reader, calls).map(({ from, to }) => {
        const [a, b] = [points[from - graph.first], points[to - graph.first]];
        return [a.x + 0.5, a.y + 0.5, b.x + 0.5, b.y + 0.5];
      }),
    };
  }

  private arcsIn(
    reader: Reader,
    calls: readonly Activation[],
  ): (Arc & { from: number; index: number })[] {
    const arcs = this.graph.form(reader, calls);
    return this.vertices
      .flatMap((from) => (arcs?.(from) ?? []).map((arc, index) => ({ ...arc, from, index })))
      .filter(({ to }) => this.vertices.includes(to));
  }

  private arraysIn(
    reader: Reader,
    calls: readonly Activation[],
  ): { name: string; rows: Rows | null }[] {
    return this.graph.companions.map((variable) => ({
      name: variable.name.replace(/.*\./, ""),
      rows: Rows.of(reader, datumOf(reader, variable, calls)),
    }));
  }

  /** The variables that a call subscripts the graph or its arrays with, under any of their names. */
  private standingsIn(reader: Reader, calls: readonly Activation[], call: Activation): Standing[] {
    const startOf = (datum: Datum | null): number | undefined => {
      const elements = Rows.of(reader, datum, 1)?.outer;
      return elements?.count ? elements.at(0).address : undefined;
    };
    const starts = this.variables.map((each) => startOf(datumOf(reader, each, calls)));
    const found = new Map<Variable, boolean>();
    for (const { of, first, second } of subscriptsIn(reader.program, call.frame.code)) {
      const which = starts.indexOf(startOf(datumIn(reader, of, call)) ?? -1);
      const terms = which < 0 ? [] : which === 0 && this.graph.isMatrix ? [first, second] : [first];
      for (const [i, term] of terms.entries()) {
        const variable = term?.kind === "variable" ? indexIn(term) : null;
        if (variable) found.set(variable, found.get(variable) || (which === 0 && i === 0));
      }
    }
    return [...found].flatMap(([variable, isSource]) => {
      const vertex = integerIn(reader, datumIn(reader, variable, call));
      return vertex !== null && this.vertices.includes(vertex)
        ? { variable, vertex, isSource }
        : [];
    });
  }

  /**
   * The vertex of each call of a recursion, outermost first. A colouring takes its vertices in turn,
   * and not along edges.
   */
  private pathOf(
    reader: Reader,
    calls: readonly Activation[],
  ): { path: number[]; isAlongEdges: boolean } {
    const recursive = calls.filter(({ frame }) => this.study.recursive.has(frame.code));
    const given = recursive.flatMap((call) => {
      const all = this.standingsIn(reader, calls, call).filter(({ variable }) =>
        isParameter(variable),
      );
      return all.find(({ isSource }) => isSource) ?? all.at(0) ?? [];
    });
    const listed =
      given.length === 0 && recursive.length > 0 && this.routeIn(reader, calls, recursive[0]);
    if (listed) return { path: listed, isAlongEdges: true };
    const path = given.map(({ vertex }) => vertex).reverse();
    return { path, isAlongEdges: given.every(({ isSource }) => isSource) };
  }

  /** The vertices that are listed before the place that this call is to fill. */
  private routeIn(reader: Reader, calls: readonly Activation[], call: Activation): number[] | null {
    const { route } = this.graph;
    const rows = route && Rows.of(reader, datumOf(reader, route.variable, calls));
    if (!rows) return null;
    const place = subscriptsIn(reader.program, call.frame.code).find(({ of, first }) => {
      const own = Rows.of(reader, datumIn(reader, of, call))?.at(0, 0);
      return (
        first.kind === "variable" &&
        isParameter(first.variable) &&
        own?.address === rows.at(0, 0)?.address
      );
    });
    const end = Math.min((place && valueIn(reader, call, place.first)) ?? 0, MAX_VERTICES);
    const length = Math.max(0, end - route.first);
    return Array.from({ length }, (_, i) => integerIn(reader, rows.at(0, route.first + i)) ?? -1);
  }
}

function lookOf(vertex: number, current: number | undefined, path: readonly number[]): Look {
  return vertex === current ? "now" : path.includes(vertex) ? "active" : "plain";
}

/** An edge and its reverse become one, which looks like the busier of the two. */
function merged(edges: readonly Edge[]): Edge[] {
  const byEnds = new Map<string, Edge>();
  const order: Edge["state"][] = ["plain", "active", "read", "written"];
  for (const edge of edges) {
    const { from, to, weight, state } = edge;
    const key = `${to} ${from} ${weight}`;
    const reverse = from === to ? undefined : byEnds.get(key);
    if (!reverse) byEnds.set(`${from} ${to} ${weight}`, edge);
    else {
      const isBusier = order.indexOf(state) > order.indexOf(reverse.state);
      byEnds.set(key, { ...reverse, isBoth: true, state: isBusier ? state : reverse.state });
    }
  }
  return [...byEnds.values()];
}
