// What a Kings of War regiment touches and sees.
import { slowDistance } from '../slow-geometry.js';
import { lineBetween, meet, SLACK, within } from './measures.js';

export const CONTACT = 0.1;

export const touching = (table, piece, shape = piece.shape) =>
  table.enemiesOf(piece).filter((enemy) => within(enemy.shape, shape, CONTACT));

const axes = ({ facing = 0 }) => [Math.cos((facing * Math.PI) / 180), Math.sin((facing * Math.PI) / 180)];

/** A point of a shape, by shares of its half width to the right and its half depth ahead. */
export function pointOf(shape, right, ahead) {
  const [cos, sin] = axes(shape);
  const [u, v] = [(right * shape.width) / 2, (ahead * shape.depth) / 2];
  return { x: shape.x + u * cos - v * sin, y: shape.y + u * sin + v * cos };
}

/** Which of a shape's arcs a point is in. They part at 45° from its corners. */
export function arcOf(shape, { x, y }) {
  const [cos, sin] = axes(shape);
  const [right, ahead] = [(x - shape.x) * cos + (y - shape.y) * sin, (y - shape.y) * cos - (x - shape.x) * sin];
  if (Math.abs(right) - shape.width / 2 > Math.abs(ahead) - shape.depth / 2 + SLACK) return 'flank';
  return ahead > 0 ? 'front' : 'rear';
}

/** The faces of a target that a shape lies wholly beyond. */
export function facesBefore(target, shape) {
  const [cos, sin] = axes(target);
  const corners = [-1, 1].flatMap((right) => [-1, 1].map((ahead) => pointOf(shape, right, ahead)));
  const beyond = (ux, uy, size) =>
    corners.every(({ x, y }) => (x - target.x) * ux + (y - target.y) * uy > size / 2 - SLACK);
  return [
    beyond(-sin, cos, target.depth) && 'front',
    beyond(sin, -cos, target.depth) && 'rear',
    (beyond(cos, sin, target.width) || beyond(-cos, -sin, target.width)) && 'flank',
  ].filter(Boolean);
}

const GRID = [0, -1, 1, -0.5, 0.5].flatMap((right) => [0, -1, 1].map((ahead) => [right, ahead]));

export const faces = ({ abilities }, piece, { shape }) =>
  abilities.may(piece, 'pivot_freely') || GRID.some((at) => arcOf(piece.shape, pointOf(shape, ...at)) === 'front');

/** Sight runs from the middle of the front, into terrain but not past it, and over units lower than either end. */
export function sees(table, piece, target) {
  const onHill = ({ shape }) => table.terrain('hill').some((hill) => slowDistance(hill, shape) === 0);
  const height = (one) => Number(one.unit.height) + (onHill(one) ? 3 : 0);
  const tallest = Math.max(height(piece), height(target));
  const units = table.others(piece).filter((one) => one !== target && table.abilities.surelyMay(one, 'block_sight'));
  const screens = [
    ...table.terrain('forest', 'hill', 'obstruction').filter((it) => !meet(it, piece.shape) && !meet(it, target.shape)),
    ...units.filter((one) => height(one) >= tallest).map(({ shape }) => shape),
  ];
  return GRID.some(([right, ahead]) => {
    const line = lineBetween(pointOf(piece.shape, 0, 1), pointOf(target.shape, 0.98 * right, 0.98 * ahead));
    return !screens.some((screen) => meet(screen, line));
  });
}
