// Two games that differ only in what is hidden must go alike until it shows.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bindLayout } from '../../src/game/scoring/layout.js';
import { engineOf, example, scratch } from '../support/project.js';

const places = ({ position }) => position.shapes.slice(0, position.count).map(({ x, y, cos }) => [x, y, cos]);

/** Where the pieces stand when `until` first holds, in a game that `change` has altered as soon as `from` holds. */
function played(options, { from, change, until }, number = 3) {
  const [{ game }] = engineOf(options).arms;
  const { battle, bots } = game;
  game.begin(number);
  while (!from(battle.state)) battle.step(bots);
  change(battle);
  while (!battle.over && !until(battle.state)) battle.step(bots);
  return places(battle.state);
}

const withRoll = (name, value, until) => ({
  from: ({ question }) => question.kind === 'deploy',
  change(battle) {
    const field = battle.state.laid;
    const setup = { ...field.setup, rolls: { [name]: value } };
    battle.lay({ ...field, setup, layout: bindLayout(battle.rules, setup) });
  },
  until,
});
const withWorths = (hand, until) => ({
  from: ({ question }) => question.kind === 'deploy',
  change(battle) {
    const field = battle.state.laid;
    const left = [...hand];
    const bluff = field.setup.markers.bluff.map((marker) =>
      marker.by === 1 ? { ...marker, worth: left.shift() } : marker,
    );
    const setup = { ...field.setup, markers: { bluff } };
    battle.lay({ ...field, setup, layout: bindLayout(battle.rules, setup) });
  },
  until,
});
const endOf = (last) => (state) => state.round === last && state.deck.length === 0 && !state.question;

describe.each(['steady', 'sharp'])('%s', (bots) => {
  it('plays alike whichever flag is to vanish, until it has', () => {
    const options = { scenarios: [example('vanishing-flag')], bots, set: { army_points: 25 } };
    const ways = (round) => [1, 2, 3].map((roll) => played(options, withRoll('vanishing', roll, endOf(round))));
    const [one, two, three] = ways(1);
    expect([two, three]).toEqual([one, one]);
    expect(new Set(ways(2).map(String)).size).toBeGreaterThan(1);
  });

  it.each([
    ['the worths lie otherwise', 10, [2, 1, 1, 0, 0], [0, 0, 1, 1, 2]],
    ['other worths were left unplaced', 6, [2, 1, 1], [0, 0, 1]],
  ])("plays alike until the enemy's markers are turned up, when %s", (_, count, ...hands) => {
    const file = `{format: 1, id: bluffs, system: kings-of-war, params: {army_points: 800},
      setup: [{place: bluff, count: ${count}, worths: [2, 1, 1, 0, 0], hidden_until: 2, apart: 12}],
      scoring: [{when: game-end, hold: bluff, within: 3}]}`;
    // Side b knows its own worths, so it is played by a bot that takes no notice of them.
    const options = { scenarios: [join(scratch({ 'bluffs.yaml': file }), 'bluffs.yaml')], bots: `${bots},brawler` };
    const ways = (round, game) => hands.map((hand) => played(options, withWorths(hand, endOf(round)), game));
    const [one, two] = ways(2);
    expect(two).toEqual(one);
    // The worths need not matter in every game, but in one of them they show in the very next round.
    expect([0, 1, 2, 3].some((game) => new Set(ways(3, game).map(String)).size === 2)).toBe(true);
  });

  it('does not know where a secret roll has put a zone', () => {
    const file = (until) => `{format: 1, id: far, system: kings-of-war, params: {army_points: 800},
      setup: [{roll: lane, dice: d3, secret_until: ${until}}],
      zones: {prize: {circle: {x: 24 * lane - 12, y: 24, radius: 6}}}, scoring: [{when: game-end, hold: {prize: 1}}]}`;
    const folder = scratch({ 'secret.yaml': file(2), 'open.yaml': file(0) });
    const lanes = (name) =>
      [1, 3].map((roll) => played({ scenarios: [join(folder, name)], bots }, withRoll('lane', roll, endOf(2))));
    expect(new Set(lanes('secret.yaml').map(String)).size).toBe(1);
    expect(new Set(lanes('open.yaml').map(String)).size).toBe(2);
  });

  it.each(['invade', 'hold-the-line', 'kill-zone'])(
    'deploys and scouts alike in %s whoever will go first',
    (scenario) => {
      const [{ game }] = engineOf({ scenarios: [scenario], bots, army: 'fast' }).arms;
      const { battle, stage } = game;
      /** The table after deployment, after scouting, and after the first turn. */
      const stages = (number, first) => {
        game.begin(number);
        battle.begin({ game: number, first, rounds: 6, armies: stage.armies, table: stage.table.terrain });
        return [
          ({ question }) => !['choice', 'deploy'].includes(question?.kind),
          ({ question }) => !question,
          endOf(1),
        ].map((until) => {
          while (!until(battle.state)) battle.step(game.bots);
          return places(battle.state);
        });
      };
      const scouted = [0, 1, 2].map((number) => {
        const [one, two] = [0, 1].map((first) => stages(number, first));
        expect(two.slice(0, 2)).toEqual(one.slice(0, 2));
        expect(two[2]).not.toEqual(one[2]);
        return String(one[0]) !== String(one[1]);
      });
      expect(scouted).toContain(true);
    },
  );

  it('moves alike whatever dice are to come, and whether or not there will be an extra round', () => {
    const [one, two] = [6, 7].map((lastRound) =>
      played(
        { scenarios: ['dominate'], bots, set: { army_points: 1000 } },
        {
          from: ({ round, deck, question }) => round === 6 && deck.length === 1 && !question,
          change: ({ state }) => Object.assign(state, { lastRound, diceSeed: lastRound }),
          // The last move has been asked for, and no die has been rolled.
          until: ({ question, waiting }) => question?.kind === 'order' && waiting.length === 0,
        },
      ),
    );
    expect(two).toEqual(one);
  });

  it('moves a troop alike whatever order the rest of the deck is in, and whatever the cards will roll', () => {
    const [one, two] = [false, true].map((reversed) =>
      played(
        { scenarios: ['the-platform'], bots, set: { army_points: 500 } },
        {
          from: ({ question, cardsDrawn }) => question?.kind === 'activate' && cardsDrawn === 0,
          change({ state }) {
            if (reversed) Object.assign(state, { deck: state.deck.toReversed(), cardRoll: state.cardRoll + 1 });
          },
          until: ({ question }) => !question,
        },
      ),
    );
    expect(two).toEqual(one);
  });
});
