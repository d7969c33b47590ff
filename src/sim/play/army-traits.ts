// What an army is good at, in figures that mean the same in every system.
import { mean } from 'simple-statistics';
import { remembered } from '../../base/remembered.js';
import type { Battle } from '../../game/battle/battle.js';
import { NO_ONE } from '../../game/position.js';
import type { Profile } from '../../rules/army/profile.js';
import { type Army, modelGroupsOf } from '../../rules/army/unit.js';
import type { Side } from '../../rules/scenario/vocabulary.js';
import type { Trait } from '../stats/course.js';

/** So many of the roster's profiles stand for a usual enemy. */
const USUAL_ENEMIES = 12;
/** Keeps a piece that no usual enemy can hurt from outweighing its army. */
const LEAST_HARM = 0.01;

export class ArmyTraits {
  private readonly enemies: readonly Profile[];
  private readonly known = new Map<Profile, { volley: number; blows: number }>();

  constructor(roster: Army) {
    const profiles = roster.flatMap(modelGroupsOf).flatMap(({ profile }) => profile ?? []);
    this.enemies = profiles.filter((_, k) => k % Math.ceil(profiles.length / USUAL_ENEMIES) === 0);
  }

  /** What its shots do to a usual enemy, and how many attacks of one it takes to destroy it. */
  private weigh({ ruleset: { combat } }: Battle, profile: Profile): { volley: number; blows: number } {
    const enemies = this.enemies.length > 0 ? this.enemies : [profile];
    const harm = mean(enemies.map((enemy) => combat.harm(enemy, profile, false).mean));
    return {
      volley: mean(enemies.map((enemy) => combat.harm(profile, enemy, true).mean)),
      blows: combat.toughness(profile) / Math.max(LEAST_HARM, harm),
    };
  }

  /** Each is for one army point, so that armies of different sizes can be compared. */
  of(battle: Battle, side: Side): Record<Trait, number> {
    const { position, profiles } = battle.state;
    const totals = { speed: 0, numbers: 0, shooting: 0, toughness: 0 };
    let points = 0;
    for (let piece = 0; piece < position.count; piece++) {
      if (position.side[piece] !== side || position.hasRole(piece, battle.rules.objectRoles)) continue;
      const [profile, cost] = [profiles[piece], position.cost[piece]];
      const { volley, blows } = remembered(this.known, profile, () => this.weigh(battle, profile));
      totals.speed += cost * battle.field.abilities.speedOf(NO_ONE, profile);
      totals.numbers++;
      totals.shooting += volley;
      totals.toughness += cost * blows;
      points += cost;
    }
    const { speed, numbers, shooting, toughness } = totals;
    return {
      speed: speed / points,
      numbers: numbers / points,
      shooting: shooting / points,
      toughness: toughness / points,
    };
  }
}
