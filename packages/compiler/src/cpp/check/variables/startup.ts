// What happens around `main`: globals are made before its first statement, and ended after its last.
import { INT } from "../../../arithmetic/integers";
import { arithmetic, comparison, constant, truth, variableNode } from "../../../check/build";
import { makeCall } from "../../../check/expressions/calls";
import { newStatic } from "../../../check/linking/statics";
import type { Routine } from "../../../check/routine";
import {
  evaluation,
  sequence,
  type Action,
  type FunctionSymbol,
  type Typed,
} from "../../../check/tree";
import { VOID } from "../../../check/type-rules";
import { EXIT_HANDLERS } from "../../../headers/sources";
import type { Span } from "../../../lex/source-text";
import type { FunctionType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { isObservable } from "../classes/special-members";
import { assign, hiddenDefinition, inTurn, keeping, when } from "../objects/effects";
import { destruction } from "../objects/lifetimes";
import { isTrivial } from "../types";

const FINISH: FunctionType = { kind: "function", result: VOID, parameters: [], isVariadic: false };

export class Startup {
  /** These grow until the last unit is checked. Each list may use what the ones before it make. */
  readonly constants: Action[] = [];
  readonly library: Action[] = [];
  readonly own: Action[] = [];
  private readonly symbol: FunctionSymbol = { name: "exit", definition: null };
  /** Each object to end, with the static that holds its place in the order of making. */
  private readonly endings: { readonly turn: Typed; readonly end: Typed }[] = [];
  private count: Typed | null = null;

  /** Gives what `main` begins with. */
  around(c: CppChecker, routine: Routine): Action {
    routine.onLeaving((at) => this.finish(c, at));
    return sequence(
      { kind: "sequence", actions: this.constants },
      { kind: "sequence", actions: this.library },
      { kind: "sequence", actions: this.own },
    );
  }

  finish(c: CppChecker, span: Span): Typed {
    return makeCall(c, this.symbol, FINISH, [], span);
  }

  /** Gives what must follow the making of a static object. One whose end nobody could see is left alone. */
  endAtExit(c: CppChecker, object: Typed): Typed[] {
    const { type, span } = object;
    if (isTrivial(type, "destroy") || !isObservable(c, type, span, { andElements: true }))
      return [];
    const count = (this.count ??= counter(c, span));
    const turn = counter(c, span);
    this.endings.push({ turn, end: destruction(c, object, span) });
    return [assign(turn, assign(count, plus(count, 1n)))];
  }

  /** Writes the function that ends them, the latest first. */
  complete(c: CppChecker, span: Span): void {
    const { count, endings, symbol } = this;
    const actions: Action[] = [];
    if (c.linker.isCalled("atexit") && !c.linker.externalFunction("atexit").definition)
      actions.push(
        evaluation(makeCall(c, c.linker.externalFunction(EXIT_HANDLERS), FINISH, [], span)),
      );
    if (count) {
      const body = keeping(count, (latest) =>
        inTurn(
          [
            assign(count, plus(count, -1n)),
            ...endings.map(({ turn, end }) => when(comparison("==", turn, latest, span), end)),
          ],
          span,
        ),
      );
      actions.push(evaluation({ kind: "repeat", type: VOID, test: truth(count), body, span }));
    }
    const body = sequence(...actions, { kind: "return", value: null });
    symbol.definition = hiddenDefinition(c, {
      name: symbol.name,
      type: FINISH,
      span,
      parameters: [],
      body,
    });
  }
}

function counter(c: CppChecker, span: Span): Typed {
  const variable = newStatic(null, INT, span);
  c.linker.statics.define(variable, [], span);
  return variableNode(variable, span);
}

function plus(value: Typed, amount: bigint): Typed {
  return arithmetic("+", INT, value, constant(amount, INT, value.span), value.span);
}
