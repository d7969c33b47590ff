import type { TurnPlan } from '../plan/turn-plan.js';
import { blows, prospects, pursuit, volleys } from './attacking.js';
import { bodyguard } from './bodyguard.js';
import { cohesion } from './cohesion.js';
import type { Consider, Consideration } from './consideration.js';
import { controlRange } from './control-range.js';
import { advance, home, zones } from './ground.js';
import { lanes } from './lanes.js';
import { pushes } from './pushes.js';
import { relay } from './relay.js';
import { danger, hazards, recoil } from './safety.js';
import { savedAction, support } from './support.js';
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
  blows,
  volleys,
  pushes,
  savedAction,
  advance,
  home,
  prospects,
  recoil,
  hazards,
};

const ENTRIES = Object.entries(CONSIDERATIONS);

/** Those that have a part in a turn, and that the bot's weights do not switch off. */
export function considerationsFor(plan: TurnPlan): Consideration[] {
  const considerations: Consideration[] = [];
  for (const [name, consider] of ENTRIES) {
    const consideration = plan.weights.without.includes(name) ? undefined : consider(plan);
    if (consideration) considerations.push(consideration);
  }
  return considerations;
}
