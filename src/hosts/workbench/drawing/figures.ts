// The values of what a file draws, and the parameters that lie behind them.

import type { Layout } from '../../../game/scoring/layout.js';
import type { Scenario } from '../../../rules/scenario/compile/compile.js';
import { compileExpression, constant, fixedValue, variable } from '../../../rules/scenario/expression.js';
import { namesWith, type Param, resolveParams } from '../../../rules/scenario/params.js';
import type { Rules } from '../../../rules/scenario/rules.js';
import { SLOT } from '../../../rules/scenario/variables.js';
import { wordsIn } from '../../../sim/study/side-armies.js';
import { type Axis, type Drawn, drawnIn, type Reckon } from './parts.js';
import { isNil } from './sums.js';

/** The file's figures as the game starts, and as they would be were a parameter a little different. */
export class Figures {
  readonly reckon: Reckon;
  readonly drawn: Drawn[];
  private readonly nudges: { param: Param; step: number; reckon: Reckon }[];

  constructor(
    { file, system }: Scenario,
    readonly rules: Rules,
    { scope, first }: Layout,
  ) {
    const reckonWith = (params: readonly Param[]): Reckon => {
      const names = namesWith(params, (name) => {
        const roll = rules.setup.find((step) => step.name === name);
        return constant(roll?.kind === 'roll' ? scope[roll.slot] : Number(name === 'round'));
      });
      const known = new Map<unknown, number>();
      return (written) => {
        const value = known.get(written) ?? fixedValue(compileExpression(written, names, [])) ?? 0;
        known.set(written, value);
        return value;
      };
    };
    this.reckon = reckonWith(rules.params);
    // What a parameter switches off would lie over what takes its place, and be dragged instead.
    const read = namesWith(rules.params, () => variable(SLOT.round));
    this.drawn = drawnIn(file, first).filter(
      ({ exists = true }) => fixedValue(compileExpression(exists, read, [])) !== 0,
    );
    const words = new Set(wordsIn([file.zones, file.setup, file.deployment, file.terrain]));
    this.nudges = rules.params.flatMap((param) => {
      const { name, from, type, value } = param;
      if (from === 'system' || typeof value !== 'number' || !words.has(name)) return [];
      for (const step of type === 'length' ? [0.25, -0.25] : [1, -1]) {
        try {
          return [{ param, step, reckon: reckonWith(resolveParams(file, system, { [name]: value + step }, () => '')) }];
        } catch {
          // At the end of its range, it can only go the other way.
        }
      }
      return [];
    });
  }

  /** The first parameter that changes a measure, and that `fits`. */
  behind(measure: Measure, fits: (slope: Slope) => boolean = () => true) {
    for (const { param, step, reckon } of this.nudges) {
      const slope: Slope = (of) => (of(reckon) - of(this.reckon)) / step;
      try {
        if (!isNil(slope(measure)) && fits(slope)) return { param, rate: 1 / slope(measure), slope };
      } catch {
        // A step that ends in a division by zero is no way to move it.
      }
    }
    return undefined;
  }

  tableAlong(axis: Axis): number {
    return axis === 'x' ? this.rules.table.width : this.rules.table.depth;
  }
}

export type Measure = (reckon: Reckon) => number;
type Slope = (measure: Measure) => number;
