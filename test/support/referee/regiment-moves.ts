// The ways that a Kings of War regiment may move. `piece.turn` is what has befallen it since its last turn ended.
import { slowGap } from '../slow-geometry.js';
import {
  apart,
  bearing,
  crosses,
  legsOf,
  lengthOf,
  lineBetween,
  meet,
  SLACK,
  turned,
  wayOf,
  within,
} from './measures.js';
import { arcOf, faces, facesBefore, isOnHill, pointOf, sees, touching } from './regiment.js';

const ANGLE = 1e-3;
/** Each order's length in speeds, its degrees from straight ahead, and its pivots. */
const ORDERS = { advance: [1, 0, 1], double: [2, 0, 0], back: [0.5, 180, 0], sidestep: [0.5, 90, 0] };

const flies = ({ abilities }, piece) => abilities.may(piece, 'fly');
const nimble = ({ abilities }, piece) => abilities.may(piece, 'pivot_twice') && !piece.turn.hampered;
/** Those that do not give way to it. None does to a disordered unit. */
const blockersOf = (table, piece, others) =>
  others.filter((other) => piece.turn.disordered || table.abilities.surelyMay(other, 'block_charges'));
const shapesOf = (pieces) => pieces.map(({ shape }) => shape);
const pivots = (from, to) => Math.ceil((turned(from.facing, to.facing) - ANGLE) / 90);
const askew = ([from, to]) => turned(from.facing, bearing(from, to));
const crowds = (table, piece, end) =>
  table.enemiesOf(piece).some(({ shape }) => within(shape, end, 1 - 2 * SLACK)) && 'ends within 1" of an enemy';

function wayFaults(table, piece, path, enemies = table.enemiesOf(piece)) {
  const way = wayOf(piece.shape, path);
  const walls = table.abilities.may(piece, 'cross_obstacles') ? [] : table.terrain('obstacle');
  const barriers = walls.filter((wall) => !meet(wall, piece.shape));
  return [
    !flies(table, piece) && crosses(way, barriers) && 'crosses an obstacle',
    !way.every(table.holds) && 'leaves the table',
    !flies(table, piece) && crosses(way, shapesOf(enemies)) && 'passes through an enemy',
    !flies(table, piece) && crosses(way, table.terrain('obstruction')) && 'passes through an obstruction',
  ];
}

function march(table, piece, { order, path, end }, scouting) {
  const [speeds, way, allowed] = ORDERS[order];
  const legs = legsOf(path);
  const [[from]] = legs;
  const made = (table.abilities.may(piece, 'pivot_freely') ? 0 : pivots(path[0], from)) + pivots(from, end);
  const slow = table.abilities.may(piece, 'cross_rough') ? ['obstacle'] : ['obstacle', 'forest', 'water', 'rough'];
  const doubles = order === 'double' && !scouting;
  return [
    lengthOf(path) > speeds * table.abilities.speedOf(piece) + SLACK && `goes ${lengthOf(path)}" on a ${order}`,
    legs.some((leg) => Math.abs(askew(leg) - way) > ANGLE) && 'does not go the way that its order says',
    made > allowed + Number(nimble(table, piece)) && 'pivots too much',
    doubles && !table.abilities.may(piece, 'double') && 'doubles while shambling',
    doubles &&
      !flies(table, piece) &&
      crosses(wayOf(end, path), table.terrain(...slow)) &&
      'doubles through slow ground',
    piece.turn.wavering && order !== 'back' && 'moves on while wavering',
    crowds(table, piece, end),
    ...wayFaults(table, piece, path, blockersOf(table, piece, table.enemiesOf(piece))),
  ];
}

/** Whether a regiment stands square against a face of a target. */
export function isSquareTo(shape, target, face) {
  const angle = { front: 180, flank: 90, rear: 0 }[face];
  return Math.abs(turned(shape.facing, target.facing) - angle) < ANGLE && facesBefore(shape, target).includes('front');
}

function chargeFaults(table, piece, { path, end }, target) {
  const { shape } = piece;
  const engaged = touching(table, piece).includes(target);
  // A counter-charge is on the face that it touches, which is any if it touches only a corner.
  const open = engaged ? facesBefore(target.shape, shape) : [arcOf(target.shape, pointOf(shape, 0, 1))];
  const free = table.abilities.may(piece, 'pivot_freely');
  const front = free ? shape : lineBetween(pointOf(shape, -1, 1), pointOf(shape, 1, 1));
  const legs = legsOf(path);
  const [, further] = table.abilities.figure(piece, 'charge');
  const blockers = blockersOf(table, piece, table.others(piece)).filter((other) => other !== target);
  const [friends, enemies] = [true, false].map((own) => blockers.filter(({ side }) => (side === piece.side) === own));
  // It squares up as it comes, so only its centre must keep out of its target, and out of friends that it brushes past.
  const centre = legs.map((leg) => lineBetween(...leg));
  return [
    slowGap(front, target.shape) >
      2 * table.abilities.speedOf(piece) +
        (table.abilities.may(piece, 'charge_further') ? further : Math.min(0, further)) +
        SLACK &&
      !engaged &&
      'charges out of range',
    !table.abilities.may(piece, 'make_charges') && 'charges though it may not',
    !engaged && !faces(table, piece, target) && 'charges what is not in its front arc',
    !engaged && !sees(table, piece, target) && 'charges what it cannot see',
    piece.turn.wavering && !(engaged && table.abilities.may(piece, 'charge_wavering')) && 'charges while wavering',
    open.length > 0 && !open.some((face) => isSquareTo(end, target.shape, face)) && 'charges the wrong face',
    legs.length > (nimble(table, piece) ? 3 : 2) && 'pivots too much',
    legs.length > 1 && !free && askew(legs[0]) > (nimble(table, piece) ? 90 : 0) + ANGLE && 'pivots too much',
    !flies(table, piece) && !engaged && crosses(centre, [target.shape]) && 'passes through an enemy',
    !flies(table, piece) && crosses(centre, shapesOf(friends)) && 'charges through a friend',
    ...wayFaults(table, piece, path, enemies),
  ];
}

/** A record names no target until the blow, so a charge is legal if it is for any enemy that it ends against. */
function charge(table, piece, move) {
  const judged = touching(table, piece, move.end).map((target) => ({
    target,
    faults: chargeFaults(table, piece, move, target).filter(Boolean),
  }));
  piece.turn.charged = judged.filter(({ faults }) => faults.length === 0).map(({ target }) => target);
  return piece.turn.charged.length > 0 ? [] : (judged[0]?.faults ?? ['charges nothing']);
}

/** A d6 forwards, or a d3 back or sideways, with no pivot. It may end within 1", but not in contact. */
function regroup(table, piece, { path, end }) {
  const [leg] = legsOf(path);
  const most = askew(leg) < ANGLE ? 6 : 3;
  return [
    lengthOf(path) > most + SLACK && `goes ${lengthOf(path)}" on a regroup`,
    [0, 90, 180].every((way) => Math.abs(askew(leg) - way) > ANGLE) && 'does not go the way that its order says',
    pivots(path[0], end) > 0 && 'pivots too much',
    touching(table, piece, end).length > 0 && 'regroups into contact',
    ...wayFaults(table, piece, path),
  ];
}

/** An inch straight ahead for each of a surge's successes. Meeting an enemy is a charge, and it then squares up. */
function push(table, piece, { path, end }) {
  const { surge = 0 } = piece.turn;
  const met = touching(table, piece, end);
  const run = met.length > 0 && path.length > 2 ? path.slice(0, 2) : path;
  const contact = { ...piece.shape, ...run.at(-1) };
  piece.turn.surge = 0;
  piece.turn.charged = met.filter(({ shape }) => within(shape, contact, 0.1));
  return [
    apart(run[0], run.at(-1)) > surge + SLACK && `is pushed further than ${surge}"`,
    legsOf(run).some((leg) => askew(leg) > ANGLE) && 'does not go the way that its order says',
    met.length === 0 && (crowds(table, piece, end) || (pivots(path[0], end) > 0 && 'pivots too much')),
    ...wayFaults(table, piece, run),
  ];
}

export function moveFaults(table, piece, move, { round }) {
  const { order, path } = move;
  const { turn } = piece;
  if (round) turn.beganOnHill ??= isOnHill(table, piece);
  if (order === 'push') return push(table, piece, move);
  const spin = [lengthOf(path) > 0 && 'moves as it turns'];
  if (order === 'regroup' || (order === 'turn' && turn.struck)) {
    const earned = turn.struck && !table.alive.has(turn.struck.id) && !turn.regrouped;
    turn.regrouped = true;
    return [!earned && 'regroups without a rout', ...(order === 'turn' ? spin : regroup(table, piece, move))];
  }
  const scouting = round === undefined;
  const again = scouting ? piece.scouted : turn.order;
  if (scouting) piece.scouted = true;
  else turn.order = order;
  return [
    again && 'moves twice',
    scouting && !(piece.mayScout && ['advance', 'double'].includes(order)) && 'moves before the first turn',
    ...(order === 'turn'
      ? spin
      : order === 'charge'
        ? charge(table, piece, move)
        : march(table, piece, move, scouting)),
  ];
}
