// A scenario's objects: pieces that belong to a side, never act, and can be destroyed.
import { overlap } from '../../../base/geometry/distance.js';
import { circle, onTable } from '../../../base/geometry/shape.js';
import { FieldError, quote } from '../../../base/input/error.js';
import { type Profile, USUAL_DISCIPLINE, USUAL_HEIGHT } from '../../army/profile.js';
import { ownStats } from '../../army/stats.js';
import type { SystemFile } from '../../system/system-schema.js';
import type { Scope } from '../expression.js';
import type { ObjectRules, Rules } from '../rules.js';
import type { ScenarioFile } from '../schema.js';
import { BOTH } from '../vocabulary.js';
import { type Known, zonesCalled } from './awards.js';
import type { Context } from './context.js';

const INERT: Omit<Profile, 'defence' | 'armour' | 'health'> = {
  speed: 0,
  attacks: 0,
  melee: 0,
  power: 0,
  waver: 0,
  rout: 0,
  range: 0,
  shots: 0,
  ranged: 0,
  shot_power: 0,
  boosts: 0,
  height: USUAL_HEIGHT,
  discipline: USUAL_DISCIPLINE,
  special: '',
};

/** The system with one more role for each kind of object, which has the kind's name. */
export function withObjectRoles(system: SystemFile, file: ScenarioFile): SystemFile {
  const names = Object.keys(file.objects ?? {});
  if (names.length === 0) return system;
  const { roles } = system.pieces;
  if (!roles || system.battle.rules !== 'battlegroups')
    throw new FieldError(['objects'], `${system.name} has no rules for attacking objects. Only battlegroups do.`);
  const taken = names.find((name) => roles.includes(name));
  if (taken)
    throw new FieldError(['objects', taken], `${quote(taken)} is a role in ${system.name}. Choose another name.`);
  return { ...system, pieces: { ...system.pieces, roles: [...roles, ...names] } };
}

export function compileObjects(context: Context, file: ScenarioFile, known: Known): ObjectRules[] {
  return Object.entries(file.objects ?? {}).flatMap(([name, entry]) => {
    const at = (key: string) => ['objects', name, key];
    const unit = {
      name,
      type: name,
      role: name,
      diameter: context.number(entry.diameter, at('diameter'), 0.1, 12),
      width: 0,
      depth: 0,
      cost: 0,
      strength: 0,
      size: 0,
      models: 1,
      command: 0,
      profile: {
        ...INERT,
        ...ownStats(context.system.stats, (_, stat) => stat.default ?? 0),
        defence: context.whole(entry.defence, at('defence'), 0, 40),
        armour: context.whole(entry.armour, at('armour'), 0, 40),
        health: context.whole(entry.health, at('health'), 1, 200),
      },
    };
    const fromTurn = context.whole(entry.from_turn ?? 1, at('from_turn'), 1, 100);
    return zonesCalled(known, entry.on, at('on')).map((zone) => {
      if (
        zone.kind !== 'fixed' ||
        !zone.marker ||
        !zone.perSide ||
        zone.exists.slots.length + zone.follows.length > 0
      ) {
        throw new FieldError(
          at('on'),
          `found ${quote(zone.name)}, expected a marker with "seen_from: each" that stays where it is all game.`,
        );
      }
      return { unit, zone, fromTurn };
    });
  });
}

/** Refuses objects that could not be stood where a set-up's rolls put them. */
export function checkObjectsStand({ objects, table }: Rules, scope: Scope): void {
  const bases = objects.flatMap(({ unit, zone }) =>
    BOTH.map((side) => {
      const { x, y } = zone.region(side, 0, scope);
      return { name: unit.name, zone: zone.name, shape: circle(x, y, unit.diameter / 2) };
    }),
  );
  for (const [k, { name, zone, shape }] of bases.entries()) {
    const refusal = (problem: string): FieldError =>
      new FieldError(['objects', name, 'on'], `on ${quote(zone)} it would ${problem}. Move the marker.`);
    if (!onTable(shape, table.width, table.depth)) throw refusal('hang off the table');
    const under = bases.slice(0, k).find((other) => overlap(other.shape, shape));
    if (under)
      throw refusal(`overlap ${under.zone === zone && under.name === name ? "the other side's" : quote(under.name)}`);
  }
}
