// A unit's morale test: what it needs, its chance, and what comes of failing.
import { ADD, WHEN } from '../../../rules/ability/parts.js';
import { NO_ONE, SIDELINED } from '../../position.js';
import { Roll } from '../attack.js';
import { rollTotal } from '../dice.js';
import { chanceOn } from './attack-dice.js';
import { destroy } from './casualties.js';
import type { Squads } from './squads.js';
import { OWN_ROLLS } from './state.js';

export class SquadMorale {
  /** A test is made with the dice that an attack hits with. */
  private readonly test: Roll;

  constructor(private readonly squads: Squads) {
    this.test = new Roll(squads.field.rules.battle.attack.stages[0]);
    this.test.dice = this.test.stage.dice;
  }

  /** The best figure among its own models and the leaders that are near it. */
  private neededBy(unit: number): number {
    const { squads } = this;
    const { position, profiles } = squads.field.state;
    const { abilities } = squads.field;
    let best = Math.min(...squads.modelsOf(unit).map((model) => profiles[model].discipline));
    const count = abilities.largest(ADD.lead) > 0 ? position.count : 0;
    for (let i = 0; i < count; i++) {
      if (!position.onTable[i] || position.side[i] !== position.side[unit] || profiles[i].discipline >= best) continue;
      const range = abilities.total(i, ADD.lead);
      if (range > 0 && squads.gapTo(i, unit) <= range) best = profiles[i].discipline;
    }
    return best - squads.ofMost(squads.modelsOf(unit), ADD.nerve);
  }

  chanceToFail(unit: number): number {
    const { squads, test } = this;
    test.figure = this.neededBy(unit);
    const fails = squads.is(unit, WHEN.shaken) ? 1 : 1 - test.chance;
    return fails * (1 - chanceOn(squads.ofMost(squads.modelsOf(unit), ADD.retest), squads.field.sides));
  }

  shake(unit: number, shaken: boolean): void {
    this.squads.set(unit, WHEN.shaken, shaken);
    for (const model of this.squads.modelsOf(unit)) this.squads.field.sideline(model, SIDELINED.shaken, shaken);
  }

  /** In the `active` unit's activation. With a `winner`, it is for a melee, and failing at half strength destroys the unit. */
  take(unit: number, active: number, winner = NO_ONE): void {
    const { squads, test } = this;
    const { field } = squads;
    const models = squads.modelsOf(unit);
    const stream = field.dice(unit, OWN_ROLLS.morale, active);
    const needed = this.neededBy(unit);
    test.figure = needed;
    const roll = squads.is(unit, WHEN.shaken) ? undefined : rollTotal(test.dice, field.sides, stream);
    const failed = roll === undefined || !test.passes(roll);
    const saved = failed && stream.chance(chanceOn(squads.ofMost(models, ADD.retest), field.sides));
    const routs = winner !== NO_ONE && squads.woundsToHalf(unit) === 0;
    const result = !failed || saved ? 'steady' : routs ? 'routed' : 'shaken';
    if (field.log) {
      const savedBy = saved ? models.flatMap((model) => field.abilities.namesBehind(model, ADD.retest))[0] : undefined;
      field.tell(NO_ONE, models[0], { type: 'morale', roll, needed, result, shrugged_by: savedBy });
    }
    if (result === 'routed') destroy(squads, models, squads.nearestTo(models[0], winner), true);
    else if (result === 'shaken') this.shake(unit, true);
  }
}
