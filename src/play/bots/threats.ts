// The enemies round one piece: what they could do to it wherever it ends, and it to them.
import { length } from '../../geometry/angles.js';
import type { Shape } from '../../geometry/shape.js';
import type { Battle } from '../battle/battle.js';
import { NO_ONE } from '../battle/forces.js';
import type { Campaign } from './campaign.js';
import type { Exchanges } from './exchanges.js';
import { type Matchups, SHOT } from './matchups.js';
import type { Outlook } from './outlook.js';

/** Kept beyond an enemy's charge, since the gap is an estimate. */
const MARGIN = 0.25;
/** What a regiment's shooting is worth once it has moved. */
const ON_THE_MOVE = 0.62;

/** One enemy that is near enough to matter. */
export class Foe {
  piece = 0;
  shape!: Shape;
  /** How far it is from the piece now, and how far it can charge and shoot. */
  gap = 0.5;
  chargeRange = 0.5;
  shotRange = 0.5;
  /** The chance that it picks this piece to attack, and can. */
  attention = 0.5;
  /** Where its figures against the piece start in the table of harms. */
  pair = 0;
  /** What the piece gains by a charge on its front, and by a volley. */
  strike = 0.5;
  volley = 0.5;
}

export class Threats {
  readonly foes: Foe[] = [];
  count = 0;
  /** The enemy most worth going for, what it is worth, and how near the piece wants to be to it. */
  quarry = NO_ONE;
  quarryValue = 0;
  quarryRange = 0;
  /** The most that `prospect` and `volley` can come to. */
  bestStrike = 0;
  bestVolley = 0;
  /** What the last `weigh` found: the reply's damage, its worst source, and how far inside that one's charge it is. */
  mean = 0;
  variance = 0;
  worst = NO_ONE;
  intrusion = 0;
  /** And the best charge that the piece would threaten next turn. */
  prospect = 0;
  private piece = 0;
  private readonly facings: boolean;

  constructor(
    private readonly battle: Battle,
    private readonly matchups: Matchups,
    private readonly campaign: Campaign,
    private readonly exchanges: Exchanges,
    private readonly outlook: Outlook,
  ) {
    this.facings = battle.movement.facings;
  }

  gather(piece: number): void {
    const { matchups, exchanges, campaign, foes, facings } = this;
    const { position, forces, ground } = this.battle.field;
    const { harms, chargeRange, shotRange, stride, toughness } = matchups;
    const { x, y, reach, shapes } = position;
    const vital = campaign.isVital(piece);
    const shoots = shotRange[piece] >= 0 && !forces.disordered[piece] && !forces.wavering[piece];
    const own = Math.max(chargeRange[piece], shoots ? shotRange[piece] - stride[piece] / 2 : 0);
    let keenest = 0;
    this.piece = piece;
    this.quarry = NO_ONE;
    this.count = this.bestStrike = this.bestVolley = 0;
    for (const enemy of exchanges.enemies) {
      const gap = length(x[enemy] - x[piece], y[enemy] - y[piece]) - reach[enemy] - reach[piece];
      const pair = matchups.pair(piece, enemy);
      const byShot = 1.5 * harms[pair + SHOT] > harms[pair];
      const left = Math.max(0.5, toughness[enemy] - forces.damage[enemy]) + 0.5;
      const worth = campaign.prize[enemy] * exchanges.fitness[enemy] * (campaign.isVital(enemy) ? 0.1 : 1);
      const value = worth * Math.min(1, harms[pair + (byShot ? SHOT : 0)] / (left + 0.3 * toughness[enemy]));
      const keenness = value / (1 + gap / stride[piece]) / (1 + gap / stride[piece]);
      if (keenness > keenest && gap > -stride[piece] / 2) {
        keenest = keenness;
        this.quarry = enemy;
        this.quarryValue = value;
        this.quarryRange = byShot ? shotRange[piece] - 1 : 0;
      }
      const shotReach = shotRange[enemy] < 0 ? -1 : shotRange[enemy] + (facings ? 0 : stride[enemy] / 2);
      if (gap - stride[piece] > Math.max(own, chargeRange[enemy], shotReach)) continue;
      if (this.count === foes.length) foes.push(new Foe());
      const foe = foes[this.count++];
      foe.piece = enemy;
      foe.shape = shapes[enemy];
      foe.gap = gap;
      foe.chargeRange = chargeRange[enemy] + MARGIN;
      foe.shotRange = shotReach;
      foe.attention = exchanges.fitness[enemy] / (vital ? 1 : 1 + Math.max(0, exchanges.choices[enemy]));
      foe.pair = matchups.pair(enemy, piece);
      foe.strike = worth * Math.min(1, harms[pair] / (left + 0.5 * toughness[enemy]));
      this.bestStrike = Math.max(this.bestStrike, foe.strike);
      foe.volley = 0;
      if (!shoots || gap - stride[piece] / 2 > shotRange[piece]) continue;
      const seen = ground.clearLine(shapes[piece], foe.shape, x[enemy], y[enemy]) ? 1 : 0.1;
      foe.volley = seen * this.volleyOn(enemy, 1, shapes[piece]);
      this.bestVolley = Math.max(this.bestVolley, foe.volley);
    }
    // With nothing to shoot at, a shooter closes in until it has.
    if (this.bestVolley < this.quarryValue / 5) this.quarryRange /= 3;
  }

  /** What killing an enemy gains, with the piece standing like this. */
  prizeOf(enemy: number, from: Shape): number {
    const { outlook } = this;
    const paid = outlook.bounties[this.battle.field.position.side[this.piece]].length > 0;
    return (
      this.campaign.prize[enemy] + (paid ? outlook.bounty(enemy, this.battle.field.position.shapes[enemy], from) : 0)
    );
  }

  /** What so much of a volley at an enemy gains. */
  volleyOn(enemy: number, share: number, from: Shape, piece = this.piece): number {
    const { harms } = this.matchups;
    const pair = this.matchups.pair(piece, enemy) + SHOT;
    return this.prizeOf(enemy, from) * this.exchanges.tollOf(enemy, share * harms[pair], share * harms[pair + 1]);
  }

  /** The best volley from where a move ends. */
  volley(end: Shape, moved: boolean): number {
    const { matchups } = this;
    const range = matchups.shotRange[this.piece];
    const { meleeRange } = this.battle.rules.battle;
    let best = 0;
    for (let k = 0; k < this.count; k++) {
      const { volley, shape } = this.foes[k];
      if (volley === 0) continue;
      const gap = matchups.chargeGap(end, shape);
      if (gap <= meleeRange) return 0;
      if (gap <= range && matchups.inArc) best = Math.max(best, volley);
    }
    return moved && this.facings ? best * ON_THE_MOVE : best;
  }

  /** Adds up the reply to a move that ends like this. The enemy `target` acts only with the chance `fitness`. */
  weigh(end: Shape, target: number, fitness: number): void {
    const { matchups, foes } = this;
    const { harms } = matchups;
    const ownRange = matchups.chargeRange[this.piece];
    let [mean, variance, worst, prospect] = [0, 0, 0, 0];
    this.worst = NO_ONE;
    this.intrusion = 0;
    for (let k = 0; k < this.count; k++) {
      const foe = foes[k];
      const gap = matchups.chargeGap(foe.shape, end);
      const { multiple, inArc } = matchups;
      const attention = foe.piece === target ? fitness : foe.attention;
      const charge = inArc && gap <= foe.chargeRange ? multiple * harms[foe.pair] : 0;
      const shot = inArc && gap <= foe.shotRange && target < 0 ? harms[foe.pair + SHOT] : 0;
      if (charge > 0 || shot > 0) {
        // An enemy with a choice of targets is likelier to take an open flank.
        const chance = charge > shot ? Math.min(1, attention * multiple) : attention * 0.7;
        const harm = Math.max(charge, shot);
        const spread = charge > shot ? multiple * harms[foe.pair + 1] : harms[foe.pair + SHOT + 1];
        mean += chance * harm;
        variance += chance * (spread + (1 - chance) * harm * harm);
        if (chance * harm > worst) {
          worst = chance * harm;
          this.worst = foe.piece;
          this.intrusion = (charge > shot ? foe.chargeRange : foe.shotRange) - gap;
        }
      }
      // An enemy that charges in can be struck back, so it is a prospect too.
      if (gap > Math.max(ownRange + 2, foe.chargeRange) || 3 * foe.strike <= prospect) continue;
      const own = matchups.chargeGap(end, foe.shape);
      if (!matchups.inArc || (own > ownRange && charge === 0)) continue;
      const flank = own <= ownRange ? (1 + matchups.multiple) / 2 : 1;
      prospect = Math.max(prospect, foe.strike * flank * (foe.piece === target ? fitness : 1));
    }
    this.mean = mean;
    this.variance = variance;
    this.prospect = prospect;
  }
}
