// What a Kings of War regiment touches and sees, and what hides it.
import { slowDistance, slowShare } from '../slow-geometry.js';
import { apart, lineBetween, meet, SLACK, within } from './measures.js';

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

/** The heights that the manual gives. */
const HEIGHTS = { forest: 6, hill: 3, obstruction: 9, obstacle: 2, rough: 1, water: 0 };
const SHARES = new WeakMap();

/** Whether half of a base is in a piece of terrain. A base's shape is replaced when it moves. */
function isHalfIn(terrain, shape) {
  if (slowDistance(terrain, shape) > 0) return false;
  const known = SHARES.get(shape) ?? SHARES.set(shape, new Map()).get(shape);
  return (known.get(terrain) ?? known.set(terrain, slowShare(terrain, shape)).get(terrain)) >= 0.5;
}

export const isOnHill = (table, { shape }) => table.terrain('hill').some((hill) => isHalfIn(hill, shape));
const heightOf = (table, piece) => Number(piece.unit.height) + (isOnHill(table, piece) ? HEIGHTS.hill : 0);

/** The middle of its front. An individual turns to its target first. */
function leaderPoint({ abilities }, piece, target) {
  const { shape } = piece;
  if (piece === target || !abilities.may(piece, 'pivot_freely')) return pointOf(shape, 0, 1);
  const share = shape.depth / 2 / apart(shape, target.shape);
  return { x: shape.x + share * (target.shape.x - shape.x), y: shape.y + share * (target.shape.y - shape.y) };
}

export const inRange = (table, piece, target, range) =>
  slowDistance(target.shape, leaderPoint(table, piece, target)) <= range + SLACK;

/** All that may come between two units, each with its height. */
function screensOf(table, piece, target) {
  const units = table.others(piece).filter((one) => one !== target && table.abilities.surelyMay(one, 'block_sight'));
  return [
    ...Object.entries(HEIGHTS).flatMap(([kind, height]) =>
      table.terrain(kind).map((shape) => ({ kind, shape, height })),
    ),
    ...units.map((one) => ({ kind: 'unit', shape: one.shape, height: heightOf(table, one) })),
  ];
}

/** Sight passes over what is lower than either unit, out of terrain that the leader point is in, and into any. */
export function sees(table, piece, target) {
  const from = leaderPoint(table, piece, target);
  const tallest = Math.max(heightOf(table, piece), heightOf(table, target));
  const isEntered = (shape) => slowDistance(shape, from) === 0 || meet(shape, target.shape);
  const screens = screensOf(table, piece, target).filter(
    ({ kind, shape, height }) =>
      height >= tallest && (kind === 'unit' || (['forest', 'hill', 'obstruction'].includes(kind) && !isEntered(shape))),
  );
  return GRID.some(([right, ahead]) => {
    const line = lineBetween(from, pointOf(target.shape, 0.98 * right, 0.98 * ahead));
    return !screens.some(({ shape }) => meet(shape, line));
  });
}

const AREAS = ['forest', 'rough', 'water'];
const ALONG = Array.from({ length: 50 }, (_, k) => (k - 24.5) / 25);
/** Nearer than this to half hidden, players would roll for it. */
const MARGINAL = 0.07;

/** Whether a target has cover, or nothing where that is too close to call. */
export function hasCover(table, piece, target, halted) {
  const conceals = (kind) =>
    Number(target.unit.height) - Math.max(1, HEIGHTS[kind]) < 3 &&
    table.terrain(kind).some((shape) => isHalfIn(shape, target.shape));
  if (AREAS.some(conceals)) return true;
  const from = leaderPoint(table, piece, target);
  const tallest = Math.max(heightOf(table, piece), heightOf(table, target));
  const isIgnored = ({ kind, shape }) =>
    kind === 'hill'
      ? isHalfIn(shape, piece.shape) || isHalfIn(shape, target.shape)
      : (kind === 'obstacle' || (halted && AREAS.includes(kind))) &&
        within(shape, piece.shape, CONTACT) &&
        !within(shape, target.shape, CONTACT);
  const middle = lineBetween(from, target.shape);
  const screens = screensOf(table, piece, target).filter(
    (screen) =>
      screen.height > 0 &&
      tallest - screen.height < 3 &&
      within(screen.shape, middle, (target.shape.width + target.shape.depth) / 2) &&
      !isIgnored(screen),
  );
  const arc = arcOf(target.shape, from);
  const hand = apart(from, pointOf(target.shape, 1, 0)) < apart(from, pointOf(target.shape, -1, 0)) ? 1 : -1;
  const hidden = ALONG.filter((at) => {
    const point = pointOf(target.shape, ...{ front: [at, 1], rear: [at, -1], flank: [hand, at] }[arc]);
    const line = lineBetween(from, point);
    return screens.some(({ shape }) => meet(shape, line));
  });
  const share = hidden.length / ALONG.length;
  return Math.abs(share - 0.5) < MARGINAL ? undefined : share > 0.5;
}
