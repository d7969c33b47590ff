// Damage stays, and nerve decides who goes.
import { within } from '../../../base/geometry/distance.js';
import { ADD, REROLL, WHEN } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import type { Side } from '../../../rules/scenario/vocabulary.js';
import { NO_ONE } from '../../position.js';
import type { Kill } from '../../scoring/awards.js';
import { Situation } from '../abilities.js';
import type { Battlefield } from '../battlefield.js';
import { rollTotal, successes } from '../dice.js';
import type { Harm, Morale } from '../odds.js';
import { isEngaged } from '../surroundings.js';
import { AttackDice, isDevastated } from './attack-dice.js';
import { CONTACT } from './charges.js';
import { DISORDERED, OWN_ROLLS, type RegimentState, WAVERING } from './state.js';

export const IN_MELEE = Object.assign(new Situation(), { conditions: WHEN.melee });
const IN_SHOT = Object.assign(new Situation(), { conditions: WHEN.shot });

/** A double 1 always holds, and a double 6 at least wavers. */
export function nerveResult(roll: number, damage: number, { waver, rout }: Profile): 'steady' | 'wavering' | 'routed' {
  if (roll === 2) return 'steady';
  if (roll + damage >= rout) return 'routed';
  return waver > 0 && (roll === 12 || roll + damage >= waver) ? 'wavering' : 'steady';
}

export class Nerve implements Morale {
  readonly variance = 35 / 6;
  private readonly dice: AttackDice;

  constructor(
    private readonly field: Battlefield,
    private readonly own: RegimentState,
  ) {
    this.dice = new AttackDice(field);
  }

  toughness(profile: Profile, piece = NO_ONE): number {
    return profile.rout - 7.5 + this.field.abilities.sum(profile, piece, ADD.nerve);
  }

  hasSecondChance(profile: Profile, piece = NO_ONE): boolean {
    return this.field.abilities.sum(profile, piece, REROLL.rout) > 0;
  }

  stopsEarlier(profile: Profile): number {
    const shrugsOn = this.field.abilities.sum(profile, NO_ONE, ADD.shrug);
    const stays = Math.min(6, Math.ceil(shrugsOn) - 1) / 6;
    return profile.waver > 0 ? stays * (profile.rout - profile.waver) : 0;
  }

  /** The chance that a point of damage comes off as the regiment is given its order. */
  private regeneration(profile: Profile, piece: number): number {
    const needs = this.field.abilities.sum(profile, piece, ADD.regenerate);
    return Math.max(0, 7 - Math.ceil(needs)) / 6;
  }

  damageKept(profile: Profile): number {
    const { abilities } = this.field;
    const healed = abilities.sum(profile, NO_ONE, ADD.leech, IN_MELEE) + abilities.sum(profile, NO_ONE, ADD.recover);
    return (1 - this.regeneration(profile, NO_ONE)) * Math.max(0, 1 - healed / Math.max(1, this.toughness(profile)));
  }

  shock(profile: Profile): number {
    return this.field.abilities.sum(profile, NO_ONE, ADD.nerve_roll, IN_MELEE);
  }

  harmOnceStruck(attacker: Profile, target: Profile): Harm {
    return this.dice.betweenKinds(attacker, target).meleeHarm(0, DISORDERED);
  }

  canAttack(piece: number): boolean {
    const { status, round } = this.field.state;
    return (status[piece] & WAVERING) === 0 && round > 0;
  }

  regenerate(piece: number): void {
    const { field } = this;
    const { damage, profiles } = field.state;
    const chance = damage[piece] > 0 ? this.regeneration(profiles[piece], piece) : 0;
    if (chance === 0) return;
    const healed = successes(damage[piece], 6, Math.round(7 - 6 * chance), field.dice(piece, OWN_ROLLS.regenerate));
    field.healBy(piece, ADD.regenerate, healed);
    this.noteDevastation(piece);
  }

  private noteDevastation(piece: number): void {
    const full = this.own.fullStrength[piece];
    this.field.setStrength(piece, isDevastated(this.field, piece) ? Math.floor(full / 2) : full);
  }

  /** Brings every regiment's strength up to date with its damage and the auras that it is in. */
  noteDevastations(): void {
    const { position, score } = this.field.state;
    for (let piece = 0; piece < position.count && !score.over; piece++)
      if (position.onTable[piece]) this.noteDevastation(piece);
  }

  /** Makes a regiment owe a test. The most that any of its attackers adds to the roll counts. */
  oweTest(piece: number, by: number, added = 0): void {
    const { hurt, hurtBy, nerveRoll } = this.own;
    const owed = hurt.includes(piece);
    if (!owed) hurt.push(piece);
    hurtBy[piece] = by;
    nerveRoll[piece] = owed ? Math.max(added, nerveRoll[piece]) : added;
  }

  /** The names of the abilities that change a regiment's test. */
  private modifiersOf(victim: number, shot: boolean): string {
    const { abilities, state } = this.field;
    const { hurtBy, nerveRoll } = this.own;
    const attackers = state.troops[state.troop].filter((i) =>
      shot ? i === hurtBy[victim] : state.target[i] === victim,
    );
    const theirs = (nerveRoll[victim] ? attackers : []).flatMap((piece) =>
      abilities.namesBehind(piece, ADD.nerve_roll, shot ? IN_SHOT : IN_MELEE),
    );
    return [...new Set([...theirs, ...abilities.namesBehind(victim, ADD.nerve)])].join(', ');
  }

  private routs(victim: number, shot: boolean): boolean {
    const { field } = this;
    const { abilities, state } = field;
    // Under a deck, a regiment may test after each enemy troop's card in one round.
    const troop = field.rules.turns !== 'alternate' ? state.troops[state.troop][0] : NO_ONE;
    const stream = field.dice(victim, shot ? OWN_ROLLS.shotNerve : OWN_ROLLS.nerve, troop);
    const added = this.own.nerveRoll[victim] - abilities.total(victim, ADD.nerve);
    for (let again = false; ; again = true) {
      const roll = rollTotal(2, 6, stream);
      const result = nerveResult(roll, state.damage[victim] + added, state.profiles[victim]);
      const rerolled = result === 'routed' && !again && abilities.total(victim, REROLL.rout) > 0;
      const shrugsOn = result === 'wavering' ? abilities.total(victim, ADD.shrug) : Infinity;
      // The game rolls this as the unit's turn starts. No attack comes between, so it is rolled now, for its owner to plan on.
      const shrugged = shrugsOn <= 6 && rollTotal(1, 6, stream) >= shrugsOn;
      if (field.log)
        field.tell(NO_ONE, victim, {
          type: 'nerve',
          roll,
          result: shrugged ? 'steady' : result,
          ...(shrugged && { shrugged_by: abilities.namesBehind(victim, ADD.shrug)[0] }),
          ...(added !== 0 && { added, ability: this.modifiersOf(victim, shot) }),
          ...(rerolled && { rerolled, rerolled_by: abilities.namesBehind(victim, REROLL.rout)[0] }),
        });
      if (rerolled) continue;
      if (result === 'wavering') state.status[victim] |= shrugged ? DISORDERED : WAVERING | DISORDERED;
      if (result === 'steady') field.healBy(victim, ADD.recover, abilities.total(victim, ADD.recover));
      return result === 'routed';
    }
  }

  /** Whoever routs a carrier in melee takes its tokens, or else a regiment that fought beside it does. */
  private captorsOf({ victim, by }: Kill): number[] {
    const { position } = this.field;
    const beside = (piece: number): boolean => within(position.shapes[piece], position.shapes[victim], CONTACT);
    return [by, ...position.onTableOf(position.side[by] as Side).filter(beside)];
  }

  /** Those that shots have hurt, less any that a push has since engaged. */
  testsForShots(): number[] {
    const { own, field } = this;
    own.hurt = own.hurt.filter((piece) => !isEngaged(field.position, piece, CONTACT));
    return [...own.hurt];
  }

  /** Rolls a regiment's test if it owes one, and removes it if it routs. */
  test(victim: number, shot: boolean): void {
    const { hurt, hurtBy } = this.own;
    if (!hurt.includes(victim)) return;
    hurt.splice(hurt.indexOf(victim), 1);
    if (this.routs(victim, shot))
      this.field.kill([{ victim, by: hurtBy[victim] }], shot ? undefined : (kill) => this.captorsOf(kill));
  }
}
