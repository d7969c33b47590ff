import { describe, expect, it } from 'vitest';
import { battleOver } from './own-system.js';

const HIT = '{stage: hit, roll: d6, needs: skill}';
const attackOf = (stages, more = '') => battleOver('kings-of-war', `battle:\n  attack: [${stages}]\n${more}`).attack;
const rolls = ({ stages }, scope) =>
  stages.map(({ kind, dice, sides, figure }) => `${kind} ${dice}d${sides} ${figure.value(Float64Array.from(scope))}`);

describe('the stages of an attack', () => {
  it.each([
    ['kings-of-war', ['defence'], [4, 2, 5], ['hit 1d6 4', 'wound 1d6 3']],
    ['warmachine', ['defence', 'armour'], [6, 12, 13, 16], ['hit 2d6 7', 'damage 2d6 -4']],
    ['warlord', ['defence'], [3, 0, 11], ['hit 1d10 8']],
  ])("of %s read the weapon's figures and the target's stats", (system, stats, scope, expected) => {
    const { attack } = battleOver(system, '');
    expect([attack.stats, rolls(attack, scope)]).toEqual([stats, expected]);
  });

  it('read parameters, but none that is named like a figure', () => {
    const stages = `${HIT}, {stage: save, roll: die, needs: ward + power - defence}, {stage: damage, roll: d3}`;
    const attack = attackOf(stages, 'params: {ward: 7, die: 2d8, skill: 50, power: 50, defence: 50}');
    expect(rolls(attack, [4, 1, 5])).toEqual(['hit 1d6 4', 'save 2d8 3', 'damage 1d3 0']);
  });

  it.each([
    ['', 'attack: found a list of 0, expected at least 1.'],
    [Array(7).fill(HIT).join(), 'expected at most 6.'],
    ['{stage: wound, roll: d6, needs: 4}', 'expected "hit" as the first stage.'],
    [`${HIT}, ${HIT}`, 'attack[2].stage: found a second "hit"'],
    [`${HIT}, {stage: damage, roll: d6}, {stage: save, roll: d6, needs: 4}`, 'attack[2].stage: found "damage" before'],
    [`${HIT}, {stage: damage, roll: d6, needs: 4}`, 'found "needs", expected "plus" in a damage stage.'],
    ['{stage: hit, roll: d6, plus: 1}', 'found "plus", expected "needs" in a hit stage.'],
    ['{stage: hit, roll: d6}', 'needs: found nothing'],
    ...['5d6', 'd1', 'd21', 'd6+1', '6'].map((roll) => [
      `{stage: hit, roll: ${roll}, needs: 4}`,
      'expected 1 to 4 dice of 2 to 20 sides',
    ]),
    ['{stage: hit, roll: d6, needs: defense}', 'Did you mean "defence"?'],
    ['{stage: hit, roll: d6, needs: armour}', 'unknown stat or parameter "armour"'],
    ['{stage: hit, roll: d6, needs: skill + d3}', 'expected dice only under "roll".'],
  ])('may not be [%s]', (stages, fault) => {
    expect(() => attackOf(stages)).toThrow(fault);
    expect(() => attackOf(stages)).toThrow(/^mine\.yaml:5:\d+: battle\.attack/);
  });
});
