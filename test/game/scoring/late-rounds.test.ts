import { expect, it } from 'vitest';
import { warningsIn } from '../../../src/game/scoring/warnings.js';
import { catalogue } from '../../../src/hosts/node/files.js';

const problemsIn = (text) => warningsIn(catalogue().read({ name: 'mine.yaml', text })).map(({ problem }) => problem);

/** Six rounds, and a seventh in half of the games. */
const scenario = (test, more = '') => `format: 1
id: mine
system: kings-of-war
zones: {hill: {circle: {x: 36, y: 24, radius: 6}}}
scoring: [{when: round-end, if: ${test}, hold: hill}]
${more}`;

it.each([
  ['round >= 6', '', []],
  ['round == 7', '', []],
  ['round >= 7', '', ['this starts in round 7, which only 50% of games have.']],
  ['round >= 7', 'params: {extra_round: 1}', []],
  ['round > 7', '', ['this award can never apply: it starts in round 8 of a game of at most 7 rounds.']],
  [
    'round >= 5',
    'params: {rounds: 4, extra_round: 0}',
    ['this award can never apply: it starts in round 5 of a game of 4 rounds.'],
  ],
])('scoring if %s, with %j', (test, more, problems) => expect(problemsIn(scenario(test, more))).toEqual(problems));

it.each([
  ['from_round: 6', []],
  ['from_round: 7', ['these reserves may have to wait for round 7, which only 50% of games have.']],
  ['from_round: 8', ['these reserves never arrive, since the game is over before round 8.']],
  ['from_round: omen + 5', ['a roll can keep these reserves away until round 8 of a game of at most 7 rounds.']],
  ['roll: 4, by_round: 6', []],
  ['roll: 4, by_round: 7', ['their latest round is round 7, which only 50% of games have.']],
  ['roll: 4, by_round: 8', ['their latest round is round 8 of a game of at most 7 rounds, so some may never arrive.']],
  ['from_round: 4, roll: 4, by_round: 3', ['their latest round, 3, is not after their first, 4, so they never roll.']],
])('reserves with %s', (keys, problems) =>
  expect(problemsIn(scenario('true', `setup: [{roll: omen, dice: d3}]\nreserves: [{share: 0.5, ${keys}}]`))).toEqual(
    problems,
  ),
);

it.each([
  [3, 6, []],
  [
    4,
    7,
    [expect.stringContaining('round 4 of a game of 3 rounds'), expect.stringContaining('turn 7 of a game of 3 rounds')],
  ],
])('markers turned up from round %d, and an object attacked from turn %d', (round, turn, problems) =>
  expect(
    problemsIn(`format: 1
id: mine
system: warmachine
params: {rounds: 3}
setup: [{place: ruse, count: 4, worths: [0, 1], revealed_by_turns_from: ${round}}]
zones: {post: {marker: {x: 12, y: 14}, seen_from: each}}
objects: {cart: {on: post, diameter: 2, defence: 5, armour: 18, health: 10, from_turn: ${turn}}}
scoring: [{when: game-end, hold: ruse, within: 3}, {when: kill, victims: [cart], points: 1}]
`),
  ).toEqual(problems),
);
