// A yardstick for the bots: each piece hits the nearest enemy that it can, and otherwise walks to the nearest zone.
import { distanceTo, gap } from '../dist/base/geometry/distance.js';
import { Orders } from '../dist/game/battle/order.js';
import { LEAVE_TO_CHANCE } from '../dist/game/battle/question.js';
import { NO_ONE } from '../dist/game/position.js';

const nearestFirst = (items, distance) => items.toSorted((p, q) => distance(p) - distance(q));

export function greedy(view) {
  const { position, side, odds } = view;
  const orders = new Orders();
  let line = [];

  const enemiesOf = (piece) =>
    nearestFirst(position.onTableOf(1 - side), (i) => gap(position.shapes[piece], position.shapes[i]));

  function order(movement) {
    const { piece } = movement;
    const legal = () => orders.items.slice(0, orders.count).filter((one) => one.checked || movement.check(one));
    const shape = position.shapes[piece];
    const enemies = enemiesOf(piece);
    for (const enemy of enemies.slice(0, 6)) {
      orders.count = 0;
      movement.charge(orders, enemy, false);
      const [charge] = legal();
      if (charge) return charge;
    }
    const zones = view.layout.awards.flatMap(({ objectives }) => objectives.map(({ probes }) => probes[side]));
    const [zone] = nearestFirst(zones, ({ region }) => distanceTo(region, shape.x, shape.y));
    const target = zone?.region ?? position.shapes[enemies[0] ?? piece];
    // A wide zone is entered straight ahead.
    const slack = target.round ? 0 : Math.max(0, target.spanX - 4);
    const spot = { x: Math.max(target.x - slack, Math.min(target.x + slack, shape.x)), y: target.y };
    orders.count = 0;
    orders.add(piece, shape, 'halt');
    if (!zone?.admits(shape)) movement.headFor(orders, spot.x, spot.y, spot);
    return nearestFirst(
      legal(),
      ({ end, gait }) => Math.hypot(end.x - spot.x, end.y - spot.y) + (gait === 'halt' ? 0.01 : 0),
    )[0];
  }

  const answers = {
    choice: () => LEAVE_TO_CHANCE,
    deploy({ pieces }) {
      if (line.length === 0) line = pieces;
      const [piece] = pieces;
      const { frame, deploymentZone: zone } = view;
      const along = (line.indexOf(piece) + 0.5) / line.length - 0.5;
      return { piece, along: frame.along(zone) + 1.6 * along * frame.spanAlong(zone), setBack: 0, spacing: 0.2 };
    },
    activate: ({ pieces }) => pieces[0],
    order: ({ pieces }) => view.planOrder(pieces, order),
    target: ({ piece, guns: [gun] }) => enemiesOf(piece).find((enemy) => odds.aim(piece, enemy, {}, gun)) ?? NO_ONE,
  };

  return {
    begin() {
      line = [];
    },
    answer: (question) => answers[question.kind]?.(question) ?? question.usual ?? 0,
  };
}
