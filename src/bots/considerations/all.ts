import { InputError, unknown } from '../../base/input/error.js';
import { ambush } from './ambush.js';
import { blows, prospects, pursuit, volleys } from './attacking.js';
import { bodyguard } from './bodyguard.js';
import { cohesion } from './cohesion.js';
import type { Consider } from './consideration.js';
import { controlRange } from './control-range.js';
import { advance, home, zones } from './ground.js';
import { haulage } from './haulage.js';
import { lanes } from './lanes.js';
import { meleeResult } from './morale.js';
import { pushes } from './pushes.js';
import { relay } from './relay.js';
import { danger, hazards, recoil } from './safety.js';
import { support } from './support.js';
import { walls } from './walls.js';
import { wayOut } from './way-out.js';

/** Their scores add up. Where two moves come out level, the one that was proposed first is made. */
export const CONSIDERATIONS: Readonly<Record<string, Consider>> = {
  danger,
  zones,
  pursuit,
  cohesion,
  support,
  lanes,
  wayOut,
  controlRange,
  relay,
  bodyguard,
  haulage,
  walls,
  blows,
  volleys,
  pushes,
  advance,
  home,
  prospects,
  recoil,
  meleeResult,
  hazards,
  ambush,
};

/** All but those that are named. */
export function switchedOn(without: readonly string[]): Consider[] {
  const stray = without.find((name) => !Object.hasOwn(CONSIDERATIONS, name));
  if (stray !== undefined) throw new InputError(unknown('consideration', stray, Object.keys(CONSIDERATIONS)));
  return Object.entries(CONSIDERATIONS).flatMap(([name, consider]) => (without.includes(name) ? [] : [consider]));
}
