// What the games of single models share: one move a round, along an open way, and attacks within reach.
import { crosses, lengthOf, SLACK, wayOf, within } from './measures.js';

/** The least and the most that a model's blows can reach, where `usual` is that of one with no such rule. */
export const reachesOf = ({ abilities }, piece, usual) => {
  const [least, most] = abilities.figure(piece, 'reach');
  const ends = [least || usual, most || usual].map((inches) => Math.min(4, inches));
  return [least === 0 && most > 0 ? 0 : Math.min(...ends), Math.max(...ends)];
};

/** `allowance` gives the inches of each order for a piece, and `reachOf` those of its blows. */
export function judgeOfModels(table, { allowance, reachOf }) {
  const moved = new Map();
  return {
    move(piece, { path, order }, { round }) {
      const [way, length] = [wayOf(piece.shape, path), lengthOf(path)];
      const enemies = table.enemiesOf(piece).map(({ shape }) => shape);
      const walks = !table.abilities.may(piece, 'fly');
      const again = moved.get(piece)?.round === round;
      moved.set(piece, { round, order });
      return [
        again && 'moves twice',
        !(length <= allowance(piece)[order] + SLACK) && `goes ${length}" on a ${order}`,
        !way.every(table.holds) && 'leaves the table',
        walks && crosses(way, enemies) && 'passes through an enemy',
        walks && crosses(way, table.terrain('obstruction')) && 'passes through an obstruction',
      ];
    },
    event({ type, by, target }, { round }) {
      if (!['melee', 'strike-back', 'shot'].includes(type)) return [];
      const order = moved.get(by)?.round === round && moved.get(by).order;
      const barred = { melee: ['run'], shot: ['run', 'charge'] }[type] ?? [];
      return [
        !within(by.shape, target.shape, type === 'shot' ? Number(by.unit.range) : reachOf(by)) &&
          'attacks out of range',
        barred.includes(order) && `attacks after a ${order}`,
      ];
    },
  };
}
