import { length } from '../../geometry/angles.js';
import type { Point, Shape } from '../../geometry/shape.js';
import type { Side } from '../../scenario/vocabulary.js';
import type { Probe } from '../../scoring/probe.js';
import type { Ground } from '../battle/ground.js';
import { type Campaign, NO_GOAL } from './campaign.js';
import { distanceInto, entryTo, type Goal, insetFor } from './goal.js';

const MOST_CLAIMS = 3;

/** What one piece would add to one goal by being there. */
export class Claim {
  index = 0;
  goal!: Goal;
  probe!: Probe;
  inset = 0.5;
  value = 0.5;
  /** What it adds if it gets far enough in to contest, but not to control. */
  contestValue = 0.5;
  /** The value that it can be there in time for. */
  promise = 0.5;
  /** The nearest place that is in. */
  readonly entry: Point = { x: 0.5, y: 0.5 };
  /** An obstruction between the piece and that place. */
  block?: Shape = undefined;
}

/** The few goals that one piece could best serve, and what any place is worth to them. */
export class Claims {
  readonly items = Array.from({ length: MOST_CLAIMS + 1 }, () => new Claim());
  count = 0;
  /** What the last `rate` found: the best goal, the share of it, and the value that the enemy's reply could take. */
  goal = NO_GOAL;
  share = 0;
  atRisk = 0;
  /** Goals that pay the enemy for this piece's being there. */
  private readonly traps: Claim[] = [];
  private trapCount = 0;
  private pace = 1;
  private readonly corner: Point = { x: 0.5, y: 0.5 };

  constructor(
    private readonly campaign: Campaign,
    private readonly ground: Ground,
    private readonly side: Side,
  ) {}

  /** `pace` is how far the piece is trusted to go in a turn. */
  gather(piece: number, shape: Shape, pace: number): void {
    const { campaign, items, side } = this;
    const assigned = campaign.goalOf[piece];
    campaign.count(piece, NO_GOAL, 0);
    this.pace = pace;
    this.count = this.trapCount = 0;
    for (let g = 0; g < campaign.goals.length; g++) {
      const reach = campaign.reachOf(g, piece);
      if (reach <= 0) continue;
      const goal = campaign.goals[g];
      // The plan has weighed the whole army, so a piece leaves its own goal only for a clearly better one.
      const value = goal.gainFrom(piece, true) * (g === assigned || assigned === NO_GOAL ? 1 : 0.8);
      if (value < 0 && this.trapCount === this.traps.length) this.traps.push(new Claim());
      const claim = value < 0 ? this.traps[this.trapCount++] : items[this.count];
      claim.index = g;
      claim.goal = goal;
      claim.value = value;
      claim.promise = value * reach;
      claim.probe = goal.probeFor(piece, side);
      if (value <= 0) continue;
      let k = this.count;
      for (; k > 0 && items[k - 1].promise < claim.promise; k--) items[k] = items[k - 1];
      items[k] = claim;
      this.count = Math.min(MOST_CLAIMS, this.count + 1);
    }
    // Early on one goal is enough; as points near, any that the piece can reach may be the one.
    while (this.count > 1) {
      const { promise, goal } = items[this.count - 1];
      if (promise > items[0].promise * (goal.ownHorizon[0] > 0 ? 0.15 : 0.8)) break;
      this.count--;
    }
    for (let k = 0; k < this.count; k++) {
      const claim = items[k];
      const { probe, entry, goal } = claim;
      claim.inset = insetFor(probe, shape);
      claim.contestValue = goal.stakes[0].isKey(piece) ? goal.gainFrom(piece, false) : 0;
      entryTo(probe, claim.inset, shape.x, shape.y, entry);
      claim.block = this.ground.inTheWay(shape.x, shape.y, entry.x, entry.y, shape.radius + shape.halfWidth);
    }
  }

  private distance({ probe, inset, block, entry }: Claim, end: Shape): number {
    const straight = distanceInto(probe, inset, end.x, end.y);
    const pad = end.radius + end.halfWidth;
    if (!block || straight === 0 || this.ground.inTheWay(end.x, end.y, entry.x, entry.y, pad) !== block)
      return straight;
    const round = this.ground.wayRound(block, end.x, end.y, entry.x, entry.y, pad, this.corner);
    return straight + round - length(entry.x - end.x, entry.y - end.y);
  }

  /** What the scenario gains if the piece ends its move like this. */
  rate(end: Shape): number {
    const { side } = this;
    let best = 0;
    this.goal = NO_GOAL;
    this.share = this.atRisk = 0;
    for (let k = 0; k < this.count; k++) {
      const claim = this.items[k];
      const { goal, probe, value } = claim;
      const distance = this.distance(claim, end);
      const soon = distance < end.reach * 2 ? goal.ownHorizon[0] : 0;
      let now = soon > 0 && goal.admits(probe, side, end) ? 1 : 0;
      if (soon > 0 && now === 0 && claim.contestValue > 0 && goal.stakes[0].objective.contesters?.[side].admits(end)) {
        now = claim.contestValue / value;
      }
      const share = soon * now + goal.later(goal.ownHorizon, distance / this.pace);
      if (value * share <= best) continue;
      best = value * share;
      this.goal = claim.index;
      this.share = share;
      this.atRisk = best - value * now * goal.safe;
    }
    for (let k = 0; k < this.trapCount; k++) {
      const { goal, probe, value } = this.traps[k];
      if (probe.admits(end)) best += value * Math.max(goal.ownHorizon[0], 0.1);
    }
    return best;
  }
}
