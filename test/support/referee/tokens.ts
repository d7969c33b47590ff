// Who may take a token. A carrier's `tokens` then give it their abilities.
import { slowDistance } from '../slow-geometry.js';
import { SLACK, within } from './measures.js';
import { CONTACT } from './regiment.js';

export function tokenJudge(table, { setup = {} }, rules) {
  // A name that the scenario does not have is taken for one of its first kind.
  const kinds = [...rules.tokens];
  const kindOf = (name) => (kinds.find(([zone]) => name.replace(/ \d+$/, '') === zone.name) ?? kinds[0])[1];
  const places = new Map(
    Object.entries(setup).flatMap(([step, list]) =>
      Array.isArray(list) ? list.map((at, i) => [`${step} ${i + 1}`, at]) : [],
    ),
  );
  const starts = new Map(places);
  const carriers = new Map();
  return (name, { carrier, x, y, gone, put_back: putBack }, { round, kills = [], events = [] }) => {
    const last = carriers.get(name);
    const stillCarried = last && table.alive.has(last.id) && x === undefined;
    if (putBack) places.set(name, starts.get(name));
    else if (x !== undefined) places.set(name, { x, y });
    else if (last) places.set(name, last.shape);
    if (carrier === undefined && !gone) return [];
    last?.tokens.delete(name);
    carriers.delete(name);
    if (!carrier) return [];
    const piece = table.alive.get(carrier);
    const { within: range, carrierHas } = kindOf(name);
    const unfit = (piece.counts === 0 || !table.abilities.may(piece, 'carry')) && 'is taken by what cannot carry';
    piece.tokens = new Map([...(piece.tokens ?? []), [name, carrierHas]]);
    carriers.set(name, piece);
    if (round === undefined) return [unfit];
    if (stillCarried) {
      const struck = events.some(({ type, by, target }) => type !== 'shot' && by === carrier && target === last.id);
      const beaten =
        kills.some(({ victim }) => victim === last.id) && (struck || within(piece.shape, last.shape, CONTACT));
      return [unfit, !beaten && 'changes hands without a rout in melee'];
    }
    // A record does not say where a scenario's own marker starts.
    if (!places.get(name)) return [unfit];
    const touches = ({ shape }, slack) => slowDistance(shape, places.get(name)) <= range + slack;
    return [
      unfit,
      !touches(piece, SLACK) && 'is taken from afar',
      table.enemiesOf(piece).some((enemy) => touches(enemy, -SLACK)) && 'is taken while both sides touch it',
    ];
  };
}
