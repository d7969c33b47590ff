// One charging heavy warjack against a median caster that camps 2 focus, with every way that the dice can fall counted.
import { describe, expect, it } from 'vitest';
import { DOWN } from '../../../src/game/battle/battlegroups/state.js';
import { caster, expectMean, hit, jack, mean, rolls, table, turn } from '../../support/battlegroups.js';
import { times } from '../../support/project.js';
import { trials } from '../../support/set-position.js';

const [MELEE, POWER, WEAPONS, FOCUS] = [7, 17, 2, 3];
const [DEFENCE, ARMOUR, HEALTH, CAMPED] = [15, 16, 17, 2];
const BOOSTS = ['no boost', 'boost the hit', 'boost the damage', 'boost both'];
const TOTALS = times(4, rolls);

/**
 * The chance of a kill, and the boosts that give it, from the nth blow on. The warjack spends its points as well as it can,
 * seeing how each blow fell. The caster spends a point on any hit of 3 or more, or that would kill.
 */
function bestPlay({ hexed = 0, down = false }) {
  const known = new Map();
  function chanceWith(boosts, nth, points, health, camped) {
    const [aims, forces] = [boosts & 1, boosts >> 1];
    const left = points - aims - forces - Number(nth >= WEAPONS);
    if (left < 0 || (nth === 0 && forces) || (down && aims)) return -1;
    const lands = down ? 1 : hit(DEFENCE - hexed - MELEE, 2 + aims);
    const after = TOTALS[nth === 0 || forces ? 3 : 2].map((total) => {
      const damage = Math.max(0, total + POWER - ARMOUR + hexed);
      const spends = Number(camped > 0 && damage >= Math.min(3, health));
      return best(nth + 1, left, health - Math.max(0, damage - 5 * spends), camped - spends).chance;
    });
    return lands * mean(after) + (1 - lands) * best(nth + 1, left, health, camped).chance;
  }
  function best(nth, points, health, camped) {
    if (health <= 0 || (nth >= WEAPONS && points === 0)) return { chance: Number(health <= 0) };
    const key = `${nth} ${points} ${health} ${camped}`;
    if (!known.has(key)) {
      const chances = BOOSTS.map((_, boosts) => chanceWith(boosts, nth, points, health, camped));
      known.set(key, { chance: Math.max(...chances), boosts: BOOSTS[chances.indexOf(Math.max(...chances))] });
    }
    return known.get(key);
  }
  return best;
}

describe.each([
  ['as it stands', {}, 14],
  ['at −2 defence and armour', { hexed: 2 }, 69],
  ['knocked down', { down: true }, 97],
])('a median caster %s', (_, plight, percent) => {
  const best = bestPlay(plight);
  // The charge costs a point.
  const { chance } = best(0, FOCUS - 1, HEALTH, CAMPED);

  it(`dies ${percent}% of the time, by the count`, () => expect(Math.round(100 * chance)).toBe(percent));

  it('dies as often in a battle', () => {
    const position = table(
      [jack('', 10, { mm: 50, melee: MELEE, power: POWER, attacks: WEAPONS }), caster('', 6)],
      [caster(plight.hexed ? 'Blighted' : '', 17, { defence: DEFENCE, armour: ARMOUR, health: HEALTH })],
    );
    const killed = trials(position, 0, 1500, (game) => {
      const { state, ruleset } = game.battle;
      const { points } = ruleset.combat;
      let nth = 0;
      const boosts = () => best(nth++, points.left(0), HEALTH - state.damage[2], points.left(2)).boosts;
      const how = { charges: true, uses: times(2, () => ['Focus', 0]), picks: { attack: 'strike', boosts } };
      return !turn(game, { ...how, focus: { 2: CAMPED }, status: { 2: plight.down ? DOWN : 0 } }).alive;
    });
    expectMean(killed, chance);
  });
});
