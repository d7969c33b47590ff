// The damage on each model, who dealt the last of it, and so who dies and who has the credit.

const HURTS = ['melee', 'shot', 'free-strike', 'hazard', 'slam', 'throw', 'collateral', 'frenzy', 'transfer'];

export function woundKeeper() {
  const [taken, lastHit] = [new Map(), new Map()];
  const add = (piece, damage) => taken.set(piece, (taken.get(piece) ?? 0) + damage);
  const healthLeft = (piece) => Number(piece.unit.health) - (taken.get(piece) ?? 0);
  let shover: unknown;
  return {
    healthLeft,
    lastHit: (piece) => lastHit.get(piece),
    /** Call once the event has been judged. */
    note({ type, by, target, damage = 0, healed = 0 }) {
      if (type === 'slam' || type === 'throw') shover = by;
      const from = type === 'transfer' ? lastHit.get(by)?.from : type === 'collateral' ? shover : by;
      if (HURTS.includes(type)) lastHit.set(target, { damage, from, passed: type === 'transfer' });
      add(target, damage - healed);
    },
    /** A kill goes to the enemy that caused it, and otherwise to nobody. */
    close(piece, { at, kills = [] }) {
      const kill = kills.find(({ victim }) => victim === piece.id);
      const { from } = lastHit.get(piece) ?? {};
      return [
        kill && healthLeft(piece) > 0 && 'dies with health left',
        kill && kill.by !== (from?.side === piece.side ? undefined : from?.id) && 'is credited to the wrong killer',
        at === 'turn-end' && healthLeft(piece) <= 0 && 'lives with no health left',
      ];
    },
  };
}
