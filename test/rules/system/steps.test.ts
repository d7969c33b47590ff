import { describe, expect, it } from 'vitest';
import { battleOver } from './own-system.js';

const stepsOver = (parent, steps) => battleOver(parent, `battle:\n  steps: ${steps}`).steps;
const REST = 'shot-nerve, fight, nerve';

describe('the steps of a system', () => {
  it('are those of the system that it extends', () => {
    expect(stepsOver('warlord', '{}')).toEqual({
      start: [],
      turn: [{ activate: ['burn', 'move'] }, { each: ['act', 'shoot'] }, 'fight', 'withdraw'],
      roundEnd: ['poison'],
    });
  });

  it('may be dropped, moved into an activation, and put in another order', () => {
    const turn = [{ activate: ['move', 'shoot-all'] }, 'fight', 'nerve', 'shot-nerve'];
    expect(stepsOver('kings-of-war', JSON.stringify({ start: null, turn }))).toEqual({
      start: [],
      turn: ['roll-rules', ...turn],
      roundEnd: [],
    });
  });

  it.each([
    [
      'kings-of-war',
      `{activate: [move]}, ${REST}, regrup`,
      'turn[5]: unknown regiments step "regrup". Did you mean "regroup"?',
    ],
    ['kings-of-war', `focus, {activate: [move]}, ${REST}`, 'turn[1]: unknown regiments step "focus"'],
    ['kings-of-war', `{activate: [move]}, {eahc: [act]}, ${REST}`, 'unknown key "eahc". Did you mean "each"?'],
    ['kings-of-war', `{activate: [move], each: [act]}, ${REST}`, 'turn[1]: found both, expected one of'],
    ['kings-of-war', `activate, ${REST}`, 'turn[1]: found "activate" alone'],
    ['kings-of-war', REST, 'turn: found no "activate"'],
    ['kings-of-war', `{activate: [move]}, {activate: [act]}, ${REST}`, 'turn[2]: found a second "activate"'],
    ['kings-of-war', `{each: [move]}, ${REST}`, 'found "move" inside "each", expected it inside "activate".'],
    ['kings-of-war', `{activate: [move]}, shoot, ${REST}`, 'expected it inside "activate" or inside "each".'],
    ['kings-of-war', `scout, {activate: [move]}, ${REST}`, 'expected it under "start".'],
    ['kings-of-war', '{activate: [move]}, shot-nerve, fight', 'found no "nerve", expected it directly under "turn".'],
    ['kings-of-war', `{activate: [move, move]}, ${REST}`, 'activate[2]: found "move" again'],
    [
      'kings-of-war',
      `{activate: [move, shoot, shoot-all]}, ${REST}`,
      'activate[3]: found both "shoot" and "shoot-all"',
    ],
    ['kings-of-war', `{activate: [move, regenerate]}, ${REST}`, 'found "move" before "regenerate"'],
    ['kings-of-war', `{activate: [move, shoot]}, {each: [act]}, ${REST}`, 'found "shoot" before "act"'],
    ['kings-of-war', `{activate: [move]}, ${REST}, {each: [shoot]}`, 'found "shot-nerve" before "shoot"'],
    ['warmachine', '{activate: [stand-up, move, strike]}, focus', 'found "move" before "focus"'],
    ['warmachine', 'focus, {activate: [stand-up, strike, move]}', 'found "strike" before "move"'],
    ['warlord', '{activate: [move]}, withdraw, fight', 'found "withdraw" before "fight"'],
    ['warlord', '{activate: [move]}, fight, withdraw, poison', 'expected it under "round_end".'],
  ])('of %s may not be %s', (parent, turn, fault) => {
    const read = () => stepsOver(parent, `{turn: [${turn}]}`);
    expect(read).toThrow(fault);
    expect(read).toThrow(/^mine\.yaml:5:\d+: battle\.steps\.turn/);
  });

  it("are the new ruleset's, with its attack, if it changes the ruleset", () => {
    const changes = 'pieces: {base: circle}\nbattle: {rules: battlegroups}';
    const { steps, attack } = battleOver('warlord', changes);
    expect(steps).toMatchObject({ turn: ['focus', { activate: expect.arrayContaining(['strike']) }], roundEnd: [] });
    expect(attack.stages.map(({ kind }) => kind)).toEqual(['hit', 'damage']);
  });
});
