// Chooses, among the functions of one name, the one that the arguments fit best.
import { asValue } from "../../../check/expressions/conversions";
import type { Typed } from "../../../check/tree";
import { isConst } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { TemplateArgument } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import type { Callable } from "../entities";
import { parametersOf, signatureOf } from "../functions/signatures";
import { deduced } from "../templates/deduction";
import { specificityOf } from "../templates/shapes";
import { baseOffset, isPlain } from "../types";
import type { Argument } from "./arguments";
import { match, Rank, type Match } from "./conversions";
import { requireValue } from "./function-values";

export interface Candidate {
  readonly callable: Callable;
  /** What a method would be called on. */
  readonly object: Typed | null;
  readonly given: readonly Argument[];
}

export interface Chosen {
  readonly callable: Callable;
  readonly object: Typed | null;
  /** One for each argument that was given. */
  readonly matches: readonly Match[];
  /** It is refused only if it is used, since a better way may yet be found. */
  readonly isAmbiguous: boolean;
}

interface Options {
  readonly templateArguments?: readonly TemplateArgument[] | null;
  readonly mayConstruct?: boolean;
}

type Fit = Pick<Match, "rank" | "addsConst" | "bindsRvalue">;

interface Viable extends Omit<Chosen, "isAmbiguous"> {
  /** The last argument first, and the object last. */
  readonly fits: readonly Fit[];
}

export function resolve(
  c: CppChecker,
  candidates: readonly Candidate[],
  span: Span,
  options: Options = {},
): Chosen | null {
  c.blame(span);
  c.shared.spend(candidates.length, span);
  const all = candidates.flatMap((candidate) => viable(c, candidate, span, options) ?? []);
  if (all.length === 0) return null;
  const best = all.reduce((winner, one) => (isBetter(one, winner) ? one : winner));
  const { callable, object, matches } = best;
  return {
    callable,
    object,
    matches,
    isAmbiguous: all.some((one) => one !== best && !isBetter(best, one)),
  };
}

function viable(
  c: CppChecker,
  { callable: named, object, given }: Candidate,
  span: Span,
  { templateArguments, mayConstruct }: Options,
): Viable | null {
  const { heading, role, fallbacks } = named;
  const isOnObject = role === "method" && object !== null;
  if (isOnObject && isConst(object.type) && !named.isConst) return null;
  const written = heading?.generic && parametersOf(heading.declarator);
  if (written && written.length < given.length && !written.at(-1)?.packs) return null;
  if (templateArguments && !heading?.generic) return null;
  const callable = heading?.generic
    ? deduced(c, named, heading, templateArguments ?? [], given, span)
    : named;
  if (!callable) return null;
  const type = signatureOf(c, callable);
  const parameters = type.parameters ?? [];
  if (parameters.some((_, i) => i >= given.length && !fallbacks[i])) return null;
  if (given.length > parameters.length && !type.isVariadic) return null;

  const matches: Match[] = [];
  for (const [i, one] of given.entries()) {
    const found =
      i < parameters.length ? match(c, one, parameters[i], mayConstruct) : variadic(c, one);
    if (!found) return null;
    matches.push(found);
  }
  const fits: Fit[] = [...matches].reverse();
  if (isOnObject)
    fits.push({ rank: Rank.exact, addsConst: callable.isConst && !isConst(object.type) });
  return { callable, object, matches, fits };
}

function variadic(c: CppChecker, given: Argument): Match | null {
  if (given.kind === "braces") return null;
  const apply = (): Typed => {
    requireValue(c, given);
    if (isPlain(given.type)) return asValue(c, given);
    throw c.refuse("object-to-variadic", given);
  };
  return { rank: Rank.variadic, apply };
}

/** Negative if the first is better. */
function compare(one: Fit, other: Fit): number {
  if (one.rank !== other.rank || one.addsConst === undefined || other.addsConst === undefined)
    return one.rank - other.rank;
  if (!one.bindsRvalue !== !other.bindsRvalue) return one.bindsRvalue ? -1 : 1;
  return Number(one.addsConst) - Number(other.addsConst);
}

function specificity({ heading }: Callable): number {
  return heading ? specificityOf(parametersOf(heading.declarator), heading.generic ?? []) : 0;
}

function isBetter(one: Viable, other: Viable): boolean {
  const verdicts = one.fits
    .slice(0, other.fits.length)
    .map((fit, i) => compare(fit, other.fits[i]));
  if (verdicts.some((verdict) => verdict > 0)) return false;
  if (verdicts.some((verdict) => verdict < 0)) return true;
  const [mine, theirs] = [one.callable.madeFrom, other.callable.madeFrom];
  if (!mine !== !theirs) return !mine;
  // A method hides its like that `using` brought from a base.
  const [own, base] = [one.callable.owner, other.callable.owner];
  if (own && base && own !== base && baseOffset(own.type, base.type) !== null) return true;
  const lead = mine && theirs ? specificity(mine.pattern) - specificity(theirs.pattern) : 0;
  // All of `std` is visible at once, so it gives way to a function of the user's that equals it.
  return lead !== 0
    ? lead > 0
    : !one.callable.span.source.isSystem && other.callable.span.source.isSystem;
}
