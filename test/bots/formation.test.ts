import { describe, expect, it } from 'vitest';
import { engineOf, times } from '../support/project.js';
import { solved } from '../support/set-position.js';

const sure = (position, test) => expect(solved(position, test)).toBeGreaterThanOrEqual(0.9);
const unit = (name, x, y, models) => [
  name,
  x,
  y,
  { members: times(models - 1, (k) => [x + 1.6 * (k % 2 ? -1 : 1) * (1 + (k >> 1)), y]) },
];
const FAR = ['Battle mage', 46, 46];

describe('a unit in formation', () => {
  it('marches together, with its models in front of their leader and in its command', () =>
    sure({ scenario: 'scenic-steamroller', own: [unit('Swordsmen', 24, 6, 6)], enemy: [['Scout', 24, 44]] }, (game) => {
      const [leader, ...rest] = game.play().own;
      return rest.every((model) => model.shape.y > 14 && model.gapTo(leader) <= 8);
    }));

  it('charges with every model that can reach, and shares them out between the enemies', () =>
    sure(
      { scenario: 'scenic-steamroller', own: [unit('Swordsmen', 24, 20, 5)], enemy: [unit('Levy', 24, 27, 7), FAR] },
      (game) => {
        const charges = game.play().moves.filter(({ order }) => order === 'charge');
        return charges.length === 5 && new Set(charges.map(({ target }) => target)).size >= 4;
      },
    ));

  it('shoots with all of its guns, and has none of them run', () =>
    sure(
      { scenario: 'scenic-steamroller', own: [unit('Riflemen', 24, 16, 5)], enemy: [unit('Levy', 24, 29, 9), FAR] },
      (game) => {
        const shots = game.play().events.filter(({ type }) => type === 'shot');
        return shots.length === 5;
      },
    ));
});

it('in whole games most followers are placed with no search, and an order is seldom asked for again', () => {
  const [{ game }] = engineOf({ scenarios: ['scenic-steamroller'], bots: 'level' }).arms;
  const counts = { followers: 0, searches: 0, orders: 0, again: 0 };
  for (const bot of game.bots) {
    const { chooser } = bot.orders;
    const [answer, choose] = [bot.answer.bind(bot), chooser.choose.bind(chooser)];
    let last = '';
    bot.answer = (question) => {
      if (question.kind === 'order') {
        counts.orders++;
        counts.again += Number(last === 'order');
        counts.followers += question.pieces.length - 1;
      }
      if (question.kind !== 'option') last = question.kind;
      return answer(question);
    };
    chooser.choose = (...details) => ++counts.searches && choose(...details);
  }
  times(100, (number) => game.play(number));
  expect(counts.searches - counts.orders).toBeLessThan(counts.followers / 2);
  expect(counts.again).toBeLessThan(counts.orders / 100);
});
