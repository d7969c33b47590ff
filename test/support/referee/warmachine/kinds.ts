// The kinds of model, and what every part of the Warmachine judge asks about them.
import { within } from '../measures.js';

export const ROUGH = ['forest', 'rough', 'water', 'crater'];
/** A way is measured in steps, so one that only grazes something may be judged either way. */
export const GRAZE = 0.05;
export const MM = 1 / 25.4;

export const isCaster = ({ role }) => role === 'caster';
export const isBeast = ({ role }) => role === 'warbeast';
export const inBattlegroup = ({ role }) => role === 'warjack' || role === 'warbeast';
export const isHuge = ({ shape }) => shape.diameter > 119 * MM;
export const limitOf = ({ unit }) => Number(unit.boosts);
export const controls = (caster, piece) =>
  isCaster(caster) && caster.side === piece.side && within(caster.shape, piece.shape, 2 * limitOf(caster));

/** The way from one point to another, as a function that puts a shape so many inches along it. */
export function heading(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [ux, uy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return (shape, inches) => ({ ...shape, x: shape.x + ux * inches, y: shape.y + uy * inches });
}
