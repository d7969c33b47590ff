// Whether a game was set up as its scenario's file says. The file's figures must be JavaScript too.
import { slowDistance, slowGap } from '../slow-geometry.js';
import { evaluate } from './abilities.js';
import { apart, SLACK } from './measures.js';

const RING = Array.from({ length: 24 }, (_, k) => [Math.cos((k * Math.PI) / 12), Math.sin((k * Math.PI) / 12)]);

/** Points all round a shape, just inside it, and its centre. */
function pointsOf({ x, y, width, depth, diameter, facing = 0 }) {
  const [cos, sin] = [Math.cos((facing * Math.PI) / 180), Math.sin((facing * Math.PI) / 180)];
  const edge = RING.map(([u, v]) => {
    const square = Math.max(Math.abs(u), Math.abs(v));
    const [right, ahead] = diameter ? [u * diameter, v * diameter] : [(u * width) / square, (v * depth) / square];
    return { x: x + 0.4999 * (right * cos - ahead * sin), y: y + 0.4999 * (right * sin + ahead * cos) };
  });
  return [{ x, y }, ...edge];
}

function toPolygon(corners, { x, y }) {
  const sides = corners.map((from, k) => [from, corners[(k + 1) % corners.length]]);
  const crossed = sides.filter(
    ([[px, py], [qx, qy]]) => py > y !== qy > y && x < px + ((y - py) * (qx - px)) / (qy - py),
  );
  const toSide = ([[px, py], [qx, qy]]) => {
    const share = Math.max(
      0,
      Math.min(1, ((x - px) * (qx - px) + (y - py) * (qy - py)) / ((qx - px) ** 2 + (qy - py) ** 2)),
    );
    return Math.hypot(px + share * (qx - px) - x, py + share * (qy - py) - y);
  };
  return crossed.length % 2 === 1 ? 0 : Math.min(...sides.map(toSide));
}

export function setUpJudge(scenario, { first, setup, terrain }, rules) {
  const params = Object.fromEntries(rules.params.map(({ name, value }) => [name, value]));
  const rolls = Object.entries(setup).filter(([, value]) => typeof value === 'number');
  const names = { ...params, ...Object.fromEntries(rolls), points: 0, enemy_points: 0, glory: 0, round: 1 };
  const { width, depth } = params;
  const second = first === 'a' ? 'b' : 'a';
  const seenBy = (side, { x, y }) => (side === 'a' ? { x, y } : { x: width - x, y: depth - y });

  /** From a point to a written shape, with no thought of what is cut out of it. */
  function distance({ circle, box, polygon, marker }, point, round = 1) {
    const read = (figure) => evaluate(figure, { ...names, round });
    if (polygon)
      return toPolygon(
        polygon.map((corner) => corner.map(read)),
        point,
      );
    if (box) {
      const [across, down] = [
        [box.x, point.x],
        [box.y, point.y],
      ].map(([[from, to], at]) => Math.max(0, read(from) - at, at - read(to)));
      return Math.hypot(across, down);
    }
    const { x, y, radius, diameter = 0 } = circle ?? marker;
    return Math.max(
      0,
      apart(point, { x: read(x), y: read(y) }) - (radius === undefined ? read(diameter) / 2 : read(radius)),
    );
  }
  const holds = (zone, point, round) =>
    distance(zone, point, round) <= SLACK && !zone.without?.some((cut) => distance(cut, point, round) === 0);

  function inZone({ side, shape }, beyond) {
    const player = side === first ? 'first' : 'second';
    const zone = scenario.deployment?.[side] ??
      scenario.deployment?.[player] ?? { box: { x: [0, width], y: [0, `deploy_${player}`] } };
    const points = pointsOf(shape).map((point) => seenBy(side, point));
    return points.every((point) => (beyond > 0 ? distance(zone, point) <= beyond + SLACK : holds(zone, point)));
  }

  const fixed = (scenario.terrain ?? []).flatMap(({ kind, name, seen_from: whose = 'a', ...written }) => {
    const shape = Object.fromEntries(Object.entries(written).map(([key, figure]) => [key, evaluate(figure, names)]));
    return (whose === 'each' ? ['a', 'b'] : [whose]).map((side) => ({
      kind,
      shape: { ...shape, ...seenBy(side, shape) },
    }));
  });
  /** Half a turn leaves any piece as it was, so the points round it may come in either order. */
  const isAt = (p, q) =>
    p.kind === q.kind &&
    pointsOf(p.shape).every((point) => pointsOf(q.shape).some((other) => apart(point, other) < SLACK));
  const movable = terrain.filter((piece) => !fixed.some((one) => isAt(one, piece)));

  function sideFaults() {
    const { first_turn: wanted = first } = scenario;
    return [
      ...(first === wanted ? [] : [`side ${first} went first`]),
      ...fixed.flatMap((one) => {
        const copies = terrain.filter((piece) => isAt(one, piece)).length;
        const crowded = movable.some(({ shape }) => slowGap(one.shape, shape) <= 0);
        return [copies !== 1 && `stands ${copies} times`, crowded && 'has another piece on it'].flatMap((fault) =>
          fault ? `the fixed ${one.kind} ${fault}` : [],
        );
      }),
    ];
  }

  const isBlocked = (point, pieces = movable) =>
    pieces.some(
      ({ kind, shape }) =>
        kind === 'obstruction' && slowDistance(shape, point) <= Math.max(0, (params.marker_gap ?? 0) - SLACK),
    );

  function clearingFaults({ name }) {
    const zone = scenario.zones[name];
    if (!zone || zone.deployment) return [];
    const owners = { a: ['a'], b: ['b'], first: [first], second: [second], each: ['a', 'b'] }[zone.seen_from ?? 'a'];
    const rounds = [1, params.rounds].filter((round) => evaluate(zone.exists ?? 1, { ...names, round, turn: 1 }));
    if (zone.marker && zone.keep_clear === undefined && params.clear_markers !== false) {
      const placeIn = (round) => ({
        x: evaluate(zone.marker.x, { ...names, round }),
        y: evaluate(zone.marker.y, { ...names, round }),
      });
      const blocked = owners.some((side) => rounds.some((round) => isBlocked(seenBy(side, placeIn(round)))));
      return blocked ? [`${name} is too near an obstruction`] : [];
    }
    if (!zone.keep_clear) return [];
    const covers = (shape) =>
      owners.some((side) =>
        rounds.some((round) => pointsOf(shape).some((point) => holds(zone, seenBy(side, point), round))),
      );
    const barred = movable.filter(({ kind }) => zone.keep_clear === true || zone.keep_clear.includes(kind));
    return barred.filter(({ shape }) => covers(shape)).map(({ kind }) => `${kind} lies in ${name}`);
  }

  const steps = scenario.setup.filter(({ place, exists = 1 }) => place && evaluate(exists, names));
  function markerFaults(step, marker) {
    const { place, at, area, edge_gap: edge = 0 } = step;
    const turns =
      step.before_sides && area?.seen_from !== 'each'
        ? ['a', 'b']
        : [area?.seen_from === 'each' ? marker.by : (area?.seen_from ?? 'a')];
    const near = (other) =>
      setup[other.place].some(
        (one) => apart(one, marker) > 0 && apart(one, marker) < Math.max(step.apart ?? 0, other.apart ?? 0) - SLACK,
      );
    const scored = rules.zones.some(({ name }) => name === place);
    return [
      at &&
        !turns.some((side) => at.some(([x, y]) => apart({ x, y }, seenBy(side, marker)) < SLACK)) &&
        'is not at its place',
      area && !turns.some((side) => distance(area, seenBy(side, marker)) <= SLACK) && 'is outside its area',
      !at && Math.min(marker.x, marker.y, width - marker.x, depth - marker.y) < edge - SLACK && 'is too near an edge',
      !at && steps.some(near) && 'is too near another',
      scored && isBlocked(marker, at ? movable : terrain) && 'is too near an obstruction',
    ].flatMap((fault) => (fault ? `${place} ${fault}` : []));
  }

  const faults = [
    ...sideFaults(),
    ...rules.zones.flatMap(clearingFaults),
    ...steps.flatMap((step) => setup[step.place].flatMap((marker) => markerFaults(step, marker))),
  ];
  return { inZone, faults };
}
