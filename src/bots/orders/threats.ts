// The enemies round one piece: what they could do to it wherever it ends, and it to them.

import { greater, lesser, positive } from '../../base/geometry/branchless.js';
import { contains } from '../../base/geometry/distance.js';
import type { Shape } from '../../base/geometry/shape.js';
import { ONCE_STRUCK, SHOT } from '../../game/battle/forecast.js';
import { Approach } from '../../game/battle/movement.js';
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES, NO_ONE, type Position } from '../../game/position.js';
import { chanceOfWay } from '../plan/charge-way.js';
import { hasOpening, isHeld } from '../plan/openings.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import type { Weights } from '../weights.js';

// A foe's figures lie side by side in one array, since `weigh` is the hottest loop of a battle.
const X = 0;
const Y = 1;
const HALF_DEPTH = 2;
/** The square of the distance between centres beyond which neither matters to the other, unless it is charged. */
const FAR = 3;
const CHARGE_RANGE = 4;
const SHOT_RANGE = 5;
/** The chance that it picks this piece to attack, and can. */
const ATTENTION = 6;
const MELEE_MEAN = 7;
const MELEE_VARIANCE = 8;
const SHOT_MEAN = 9;
const SHOT_VARIANCE = 10;
/** What the piece would gain by a plain charge on it next turn, and by a volley now. */
const STRIKE = 11;
const VOLLEY = 12;
/** Its blow once this piece has struck it. */
const STRUCK_MEAN = 13;
/** For a piece whose loss ends the game: whether a friend of it holds the foe in melee. */
const HELD = 14;
const FIELDS = 15;

/** What the next turns hold for a piece that ends a move somewhere. */
export class Reply {
  /** The damage of the enemy's attacks, their worst source, and how far inside that one's reach the piece is. */
  mean = 0.5;
  variance = 0.5;
  worst = NO_ONE;
  intrusion = 0.5;
  /** For a piece whose loss ends the game: the chance that some one enemy kills it alone. */
  killedByOne = 0.5;
  /** The best charge that the piece would threaten in turn. */
  prospect = 0.5;
}

/** What a scan found. It holds until its scanner makes the next. */
export type Threats = Readonly<Omit<ThreatScanner, 'around'>>;

export class ThreatScanner {
  /** The enemies near enough to matter, and how far each is from the piece now. */
  readonly foes = new Int16Array(MOST_PIECES);
  readonly gaps = new Float64Array(MOST_PIECES);
  count = 0;
  /** The enemy most worth going for, what it is worth, and how near the piece wants to be to it. */
  pursued = NO_ONE;
  pursuedValue = 0.5;
  pursuedRange = 0.5;
  /** The most that a prospect and a volley can come to. */
  bestStrike = 0.5;
  bestVolley = 0.5;
  private plan!: TurnPlan;
  private piece = 0;
  private general = false;
  private figures = new Float64Array(0);
  private readonly ofOwn = new Approach();
  private readonly ofEnemy = new Approach();
  private readonly position: Position;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {
    this.position = view.position;
  }

  around(plan: TurnPlan, piece: number, mayShoot = true): Threats {
    const { values, attacks } = plan;
    const { view } = this;
    const { margin, leastThreat, shotPreference } = this.weights;
    const { forecast, odds } = view;
    const { strideToShoot, strideToAim, fronts } = view.approaches;
    const { harms, chargeRange, shotRange, stride } = forecast;
    const { x, y, extent, shapes } = this.position;
    const { appeal, hardness } = attacks;
    const enemies = attacks.enemiesFor(piece);
    const pace = stride[piece];
    if (this.figures.length < FIELDS * enemies.length) this.figures = new Float64Array(2 * FIELDS * enemies.length);
    const { figures } = this;
    const general = values.isGeneral(piece);
    const shoots = shotRange[piece] >= 0 && mayShoot && odds.canShoot(piece);
    const own = Math.max(chargeRange[piece], shoots ? shotRange[piece] - strideToShoot * stride[piece] : 0);
    let keenest = 0;
    let count = 0;
    this.plan = plan;
    this.piece = piece;
    this.general = general;
    this.pursued = NO_ONE;
    this.bestStrike = this.bestVolley = 0;
    for (let k = 0; k < enemies.length; k++) {
      const enemy = enemies[k];
      const reaches = extent[enemy] + extent[piece];
      const dx = x[enemy] - x[piece];
      const dy = y[enemy] - y[piece];
      const square = dx * dx + dy * dy;
      const volleyRange = shotRange[enemy] + Number(shotRange[enemy] >= 0) * strideToAim * stride[enemy];
      const outside = reaches + pace + greater(own, greater(chargeRange[enemy] + margin, volleyRange));
      // Most enemies are too far off to matter now, or to be the one to go for.
      if (square > outside * outside && appeal[enemy] * pace * pace <= keenest * square) continue;
      const gap = Math.sqrt(square) - reaches;
      const pair = forecast.pair(piece, enemy);
      const byShot = shotPreference * harms[pair + SHOT] > harms[pair];
      const harm = byShot ? harms[pair + SHOT] : harms[pair];
      const value = appeal[enemy] * lesser(1, harm / hardness[enemy]);
      const turns = 1 + positive(gap) / pace;
      if (value > keenest * turns * turns) {
        keenest = value / (turns * turns);
        this.pursued = enemy;
        this.pursuedValue = value;
        this.pursuedRange = byShot ? shotRange[piece] - 1 : 0;
      }
      const back = forecast.pair(enemy, piece);
      const attention = attacks.attention(enemy, general);
      const fires = shotRange[enemy] >= 0 && (general || !attacks.struck[enemy]);
      const stings = fires && attention * harms[back + SHOT] > leastThreat * forecast.toughness[piece];
      const shotReach = stings ? volleyRange : -1;
      const far = greater(greater(chargeRange[piece], chargeRange[enemy] + margin), shotReach);
      if (gap - pace * (fronts?.strideTowards(piece, dx, dy, gap + reaches) ?? 1) > greater(far, own)) continue;
      const trifling =
        !stings && attention * harms[back] < 2 * leastThreat * forecast.toughness[piece] && value < this.bestStrike;
      if (trifling && gap > own) continue;
      const at = FIELDS * count;
      const shape = shapes[enemy];
      this.foes[count] = enemy;
      this.gaps[count++] = gap;
      figures[at + X] = x[enemy];
      figures[at + Y] = y[enemy];
      figures[at + HALF_DEPTH] = shape.halfDepth + shape.radius;
      figures[at + FAR] = trifling && !general ? 0 : (far + reaches) * (far + reaches);
      figures[at + CHARGE_RANGE] = chargeRange[enemy] + margin;
      figures[at + SHOT_RANGE] = shotReach;
      figures[at + ATTENTION] = attention;
      figures[at + MELEE_MEAN] = harms[attacks.struck[enemy] ? back + ONCE_STRUCK : back];
      figures[at + STRUCK_MEAN] = harms[back + ONCE_STRUCK];
      figures[at + MELEE_VARIANCE] = harms[back + 1];
      figures[at + SHOT_MEAN] = harms[back + SHOT];
      figures[at + SHOT_VARIANCE] = harms[back + SHOT + 1];
      figures[at + STRIKE] = byShot ? (value * harms[pair]) / harm : value;
      figures[at + VOLLEY] = 0;
      figures[at + HELD] = Number(general && isHeld(view, enemy, piece));
      if (figures[at + STRIKE] > this.bestStrike) this.bestStrike = figures[at + STRIKE];
      if (!shoots || gap - strideToShoot * stride[piece] > shotRange[piece]) continue;
      const volley = attacks.volleyOn(piece, enemy);
      if (volley < this.bestVolley / 2) continue;
      figures[at + VOLLEY] = odds.seemsClear(piece, enemy) ? volley : volley / this.weights.blockedShot;
      if (figures[at + VOLLEY] > this.bestVolley) this.bestVolley = figures[at + VOLLEY];
    }
    this.count = count;
    // With nothing to shoot at, a shooter closes in until it has.
    if (this.bestVolley < this.pursuedValue / this.weights.poorShot) this.pursuedRange /= this.weights.closeIn;
    return this;
  }

  /** The best volley from where a move ends. */
  volley(end: Shape, moved: boolean): number {
    const { figures } = this;
    const { approaches, forecast, odds } = this.view;
    const front = end.halfDepth + end.radius;
    const range = this.view.forecast.shotRange[this.piece] + front;
    const melee = this.view.rules.battle.meleeRange + front;
    let best = 0;
    for (let at = 0; at < FIELDS * this.count; at += FIELDS) {
      const dx = figures[at + X] - end.x;
      const dy = figures[at + Y] - end.y;
      const square = dx * dx + dy * dy;
      const depth = figures[at + HALF_DEPTH];
      if (square <= (melee + depth) * (melee + depth) && !odds.breaksOff) return 0;
      if (figures[at + VOLLEY] <= best || square > (range + depth) * (range + depth)) continue;
      if (approaches.fronts?.covers(this.piece, end, dx, dy) === false) continue;
      best = figures[at + VOLLEY];
    }
    return moved ? best * forecast.kinds[this.piece].movingShot : best;
  }

  /** Adds up the reply to a move that ends like this. The enemy `target` acts only with the chance `fitness`. */
  weigh(end: Shape, target: number, fitness: number, into: Reply): void {
    const { figures, foes, count, ofOwn, ofEnemy } = this;
    const { approaches, forecast, damage, odds } = this.view;
    const left = greater(1, forecast.toughness[this.piece] - damage[this.piece]);
    const { cover, slightCharge, guessedWay } = this.weights;
    const covered = cover > 0 && this.view.ground.cover.some((piece) => contains(piece, end.x, end.y));
    const shotAttention = this.weights.shotAttention * (covered ? 1 - cover : 1);
    const longCharge = this.general ? 0 : this.weights.longCharge;
    const { x, y } = end;
    const ownRange = this.view.forecast.chargeRange[this.piece];
    let mean = 0;
    let variance = 0;
    let spared = 1;
    let most = 0;
    let prospect = 0;
    let worst = NO_ONE;
    let intrusion = 0;
    for (let k = 0; k < count; k++) {
      const at = FIELDS * k;
      const dx = figures[at + X] - x;
      const dy = figures[at + Y] - y;
      if (dx * dx + dy * dy > figures[at + FAR] && foes[k] !== target) continue;
      approaches.engagement(this.piece, end, foes[k], ofOwn, ofEnemy);
      const { gap: reached, sees: seen, multiple } = ofEnemy;
      const struck = foes[k] === target;
      const attention = struck ? fitness : figures[at + ATTENTION];
      const charge =
        seen && reached < figures[at + CHARGE_RANGE] ? multiple * figures[at + (struck ? STRUCK_MEAN : MELEE_MEAN)] : 0;
      // A melee hides a piece from shots, but one whose loss ends the game is shot at all the same.
      const shot =
        seen && reached <= figures[at + SHOT_RANGE] && (target < 0 || this.general || odds.breaksOff)
          ? figures[at + SHOT_MEAN]
          : 0;
      if (charge > 0 || shot > 0) {
        const charges = charge > shot;
        // An enemy with a choice of targets is likelier to take the one that it can hurt most.
        const keen = charges
          ? attention * multiple * (1 - (longCharge * positive(reached)) / figures[at + CHARGE_RANGE])
          : attention * shotAttention;
        const shut =
          this.general && (figures[at + HELD] > 0 || !hasOpening(this.view, foes[k], this.piece, end, !charges));
        let way = 1;
        if (approaches.fronts && charges && !struck && reached > 0)
          way = keen * charge < slightCharge * left ? guessedWay : chanceOfWay(this.plan, foes[k], this.piece, end);
        const chance = lesser(1, keen) * (shut ? this.weights.screened : way);
        let harm = charges ? charge : shot;
        let spread = charges ? multiple * figures[at + MELEE_VARIANCE] : figures[at + SHOT_VARIANCE];
        if (this.general) {
          // A small chance of far more than a kill is no bell curve, so it is counted by itself.
          spared *= 1 - chance * forecast.killChance(this.piece, harm, spread);
          const share = lesser(1, left / harm);
          harm *= share;
          spread *= share * share;
        }
        mean += chance * harm;
        variance += chance * (spread + (1 - chance) * harm * harm);
        if (chance * harm > most) {
          most = chance * harm;
          worst = foes[k];
          intrusion = figures[at + (charges ? CHARGE_RANGE : SHOT_RANGE)] - reached;
        }
      }
      // An enemy that charges in can be struck back, so it is a prospect too.
      if (!ofOwn.sees || (reached > ownRange && charge === 0)) continue;
      const strike =
        figures[at + STRIKE] * (reached > ownRange ? 1 : (1 + ofOwn.multiple) / 2) * (struck ? fitness : 1);
      if (strike > prospect) prospect = strike;
    }
    into.mean = mean;
    into.variance = variance;
    into.killedByOne = 1 - spared;
    into.prospect = prospect;
    into.worst = worst;
    into.intrusion = intrusion;
  }
}
