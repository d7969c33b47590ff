import { cosDegrees, length, sinDegrees } from '../../base/geometry/angles.js';
import { distanceTo } from '../../base/geometry/distance.js';
import { greatestDepth } from '../../base/geometry/region.js';
import { type Point, Shape, Spot } from '../../base/geometry/shape.js';
import { standsOnTable } from '../../game/battle/surroundings.js';
import type { View } from '../../game/battle/view.js';
import { NO_LEADER } from '../../game/position.js';
import type { Probe } from '../../game/scoring/probe.js';
import { distanceInto, entryTo, type Goal, insetFor } from '../plan/goal.js';
import { NO_GOAL, type ZoneAssignment } from '../plan/zone-assignment.js';
import type { Weights } from '../weights.js';

const MOST_OPTIONS = 3;
/** Ways to keep clear of a zone, to the right and ahead, and the inches between the places that are tried. */
const EXIT_WAYS = Array.from({ length: 12 }, (_, k) => [sinDegrees(30 * k), cosDegrees(30 * k)]);
const EXIT_STEP = 0.5;

/** What one piece would add to one goal by being there. */
class ZoneOption {
  index = 0;
  goal!: Goal;
  probe!: Probe;
  inset = 0.5;
  /** The part of that which only leaves room behind the piece. */
  spare = 0.5;
  value = 0.5;
  /** What it adds if it gets far enough in to contest, but not to control. */
  contestValue = 0.5;
  /** The value that it can be there in time for. */
  promise = 0.5;
  /** What it adds at the far edge of a crowded zone, where it shuts the enemy out and leaves room for friends. */
  filling = 0.5;
  /** The nearest place that is in. */
  readonly entry = new Spot();
  /** Whether that place had to be moved along the zone's edge, for terrain that stands on it. */
  displaced = false;
  /** An obstruction between the piece and that place. */
  block?: Shape = undefined;
}

/** What a place does for the scenario. */
export interface Service {
  service: number;
  /** The part of that which the enemy's reply could undo. */
  atRisk: number;
  /** The goal that it serves, and the share of that goal's points that the piece can be there for. */
  goal: number;
  share: number;
}

/** The few goals that one piece could best serve, and what any place is worth to them. It holds until the next scan. */
export type ZoneOptions = Readonly<Omit<ZoneScanner, 'around'>>;

export class ZoneScanner {
  /** The most that any place could do for the scenario. */
  most = 0.5;
  readonly items = Array.from({ length: MOST_OPTIONS + 1 }, () => new ZoneOption());
  count = 0;
  /** Goals that pay the enemy for this piece's being there. */
  private readonly penalties: ZoneOption[] = [];
  private penaltyCount = 0;
  /** Places that it can reach and that are clear of those. */
  exits: Point[] = [];
  private piece = 0;
  /** How far the piece is trusted to go in a turn. */
  private pace = 0.5;
  private concession = 0.5;
  private readonly trial = new Shape();
  private readonly bearing = new Spot();

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {}

  /** `assigned` is the goal that the assignment has released the piece from. */
  around(assignment: ZoneAssignment, piece: number, assigned: number): ZoneOptions {
    const { items, weights } = this;
    const { position, forecast, ground, side } = this.view;
    const shape = position.shapes[piece];
    this.concession = assignment.values.concession;
    this.most = 0;
    this.pace = forecast.stride[piece] * weights.daring;
    this.piece = piece;
    this.count = this.penaltyCount = 0;
    for (let g = 0; g < assignment.goals.length; g++) {
      const inTime = assignment.inTimeFor(g, piece);
      if (inTime <= 0) continue;
      const goal = assignment.goals[g];
      // The plan has weighed the whole army, so a piece leaves its own goal only for a clearly better one.
      const gain = Math.max(goal.gainFrom(piece, true), this.owedToUnit(assignment, piece, g));
      const value =
        g === assigned
          ? Math.max(gain, weights.duty * assignment.credit[piece])
          : gain * (assigned === NO_GOAL ? 1 : weights.straying);
      if (value < 0 && this.penaltyCount === this.penalties.length) this.penalties.push(new ZoneOption());
      const option = value < 0 ? this.penalties[this.penaltyCount++] : items[this.count];
      option.index = g;
      option.goal = goal;
      option.value = value;
      option.promise = value * inTime;
      option.probe = goal.probeFor(piece, side);
      if (value <= 0) continue;
      let k = this.count;
      for (; k > 0 && items[k - 1].promise < option.promise; k--) items[k] = items[k - 1];
      items[k] = option;
      this.count = Math.min(MOST_OPTIONS, this.count + 1);
    }
    if (this.penaltyCount + this.exits.length > 0) this.exits = this.findExits(shape);
    // Early on one goal is enough; as points near, any that the piece can reach may be the one.
    while (this.count > 1) {
      const { promise, goal } = items[this.count - 1];
      if (promise > items[0].promise * (goal.ownHorizon[0] > 0 ? weights.lateOption : weights.earlyOption)) break;
      this.count--;
    }
    for (let k = 0; k < this.count; k++) {
      const option = items[k];
      const { probe, entry, goal } = option;
      const spare = probe.contact === 'majority' && goal.ownHorizon[0] === 0 ? greatestDepth(probe.region) / 3 : 0;
      option.spare = Math.min(weights.depth, spare);
      option.inset = insetFor(probe, shape) + option.spare;
      option.contestValue = goal.payoffs[0].isKey(piece) ? goal.gainFrom(piece, false) : 0;
      entryTo(probe, option.inset, shape.x, shape.y, entry);
      option.displaced = probe.contact !== 'touching' && this.displace(option, shape);
      option.block = ground.inTheWay(shape.x, shape.y, entry.x, entry.y, shape.radius + shape.halfWidth);
      const fills = weights.filling > 0 && assignment.isCrowded(option.index) && this.isExpendable(piece);
      option.filling = fills ? (weights.filling * goal.size * shape.area) / goal.room(side, weights) : 0;
      this.most = Math.max(this.most, option.value + option.filling);
    }
    return this;
  }

  /** Where a goal needs a whole unit, each member has the worth of the leader that was sent there in its hands. */
  private owedToUnit({ goals, goalOf, credit }: ZoneAssignment, piece: number, g: number): number {
    const leader = this.view.position.leader[piece];
    const needed = leader !== NO_LEADER && leader !== piece && goalOf[leader] === g;
    return needed && goals[g].payoffs.some(({ award }) => award.presence.wholeUnit) ? credit[leader] : -Infinity;
  }

  /** Each way, the place just clear of a zone that pays the enemy: the first beyond it, or else the last before it. */
  private findExits(shape: Shape): Point[] {
    const { trial } = this;
    const { frame, forecast, rules } = this.view;
    const exits: Point[] = [];
    for (let k = 0; k < this.penaltyCount; k++) {
      const { probe } = this.penalties[k];
      const inside = probe.admits(shape);
      const furthest = (inside ? 2 : 1) * forecast.stride[this.piece];
      for (const [right, ahead] of inside ||
      distanceTo(probe.region, shape.x, shape.y) < furthest + shape.extent + probe.range
        ? EXIT_WAYS
        : []) {
        const [dx, dy] = [right * frame.uy + ahead * frame.ux, ahead * frame.uy - right * frame.ux];
        let clear: Point | undefined;
        for (let way = EXIT_STEP; way <= furthest && !(inside && clear); way += EXIT_STEP) {
          if (!standsOnTable(trial.copy(shape).moveTo(shape.x + way * dx, shape.y + way * dy), rules.table)) break;
          if (!probe.admits(trial)) clear = { x: trial.x, y: trial.y };
          else if (!inside) break;
        }
        if (clear) exits.push(clear);
      }
    }
    return exits;
  }

  private isClear({ x, y }: Point, pad: number): boolean {
    for (const solid of this.view.ground.solid) if (distanceTo(solid, x, y) < pad) return false;
    return true;
  }

  private displace({ probe, inset, entry }: ZoneOption, shape: Shape): boolean {
    const pad = shape.radius + shape.halfWidth;
    const { x, y } = entry;
    const distance = length(x - shape.x, y - shape.y);
    if (distance === 0 || this.isClear(entry, pad)) return false;
    const ux = (y - shape.y) / distance;
    const uy = (shape.x - x) / distance;
    for (let k = 2; k < 12; k++) {
      const aside = (k >> 1) * (k & 1 ? -1 : 1) * Math.max(1, 0.7 * pad);
      entryTo(probe, inset, x + ux * aside, y + uy * aside, entry);
      if (this.isClear(entry, pad)) return true;
    }
    entry.x = x;
    entry.y = y;
    return false;
  }

  /** How far a piece has left to go. It sets `bearing` to the point to make for. */
  private distance({ block, entry, displaced }: ZoneOption, end: Shape, nearest: number, bearing: Point): number {
    const straight = displaced && nearest > 0 ? length(entry.x - end.x, entry.y - end.y) : nearest;
    bearing.x = entry.x;
    bearing.y = entry.y;
    return block && straight > 0 ? straight + this.view.ground.detour(block, end, entry.x, entry.y, bearing) : straight;
  }

  /** Works out what the scenario gains if the piece ends its move like this. */
  rate(end: Shape, into: Service): void {
    const { weights, bearing } = this;
    const { side } = this.view;
    into.goal = NO_GOAL;
    into.service = into.share = into.atRisk = 0;
    for (let k = 0; k < this.count; k++) {
      const option = this.items[k];
      const { goal, probe, value } = option;
      const nearest = distanceInto(probe, option.inset, end.x, end.y);
      // The way round an obstruction is costly to find, so a goal that is no better by the straight way is passed over.
      if (
        into.service > 0 &&
        nearest >= end.extent * 2 &&
        value * goal.later(goal.ownHorizon, nearest / this.pace, weights.haste) <= into.service
      )
        continue;
      const distance = this.distance(option, end, nearest, bearing);
      const soon = distance < end.extent * 2 ? goal.ownHorizon[0] : 0;
      let now = soon > 0 && goal.admits(probe, side, end) ? 1 : 0;
      if (
        soon > 0 &&
        now === 0 &&
        option.contestValue > 0 &&
        goal.payoffs[0].objective.contesters?.[side].admits(end)
      ) {
        now = option.contestValue / value;
      }
      const moves = (distance + (distance > 0 ? this.turning(end, bearing, distance) : 0)) / this.pace;
      let later = goal.later(goal.ownHorizon, moves, weights.haste);
      if (later < weights.lastChance) {
        const flatOut = Math.max(0, moves - option.spare / this.pace) * weights.daring;
        later = Math.max(later, weights.lastChance * goal.later(goal.ownHorizon, flatOut, weights.haste));
      }
      const share = soon * now + later;
      const fills = option.filling > 0 && distance < end.extent * 2 && goal.admits(probe, side, end);
      const service = value * share + (fills ? option.filling * this.wayAcross(probe, end) : 0);
      if (service <= into.service) continue;
      into.service = service;
      into.goal = option.index;
      into.share = share;
      into.atRisk = into.service - value * now * goal.safe;
    }
    for (let k = 0; k < this.penaltyCount; k++) {
      const { goal, probe, value } = this.penalties[k];
      if (!probe.admits(end)) continue;
      let left = 1;
      for (const { x, y } of this.exits) left = Math.min(left, length(x - end.x, y - end.y) / this.pace);
      const share = Math.max(goal.ownHorizon[0], weights.earlyPenalty) + weights.earlyPenalty * left;
      into.service += value * share * this.concession;
    }
  }

  private isExpendable(piece: number): boolean {
    const { position, score, side } = this.view;
    return position.cost[piece] <= this.weights.expendable * score.losses.armyOf(side);
  }

  /** From 0 at a zone's near edge to 1 at its far one. */
  private wayAcross({ region, range }: Probe, end: Shape): number {
    const { frame } = this.view;
    return 0.5 + (frame.ahead(end) - frame.ahead(region)) / (2 * (frame.spanAhead(region) + range));
  }

  /** The inches that a piece loses in coming round to its bearing. */
  private turning(end: Shape, bearing: Point, distance: number): number {
    const dx = bearing.x - end.x;
    const dy = bearing.y - end.y;
    const { fronts } = this.view.approaches;
    if (!fronts) return 0;
    return fronts.turnsToFace(this.piece, end, dx, dy, length(dx, dy) + 1e-9) * Math.min(distance, this.pace);
  }
}
