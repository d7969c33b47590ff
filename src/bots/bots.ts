import type { BotName, Temperament } from '../game/game.js';
import type { MakeBot } from './bot.js';
import { RandomBot } from './random.js';
import { SharpBot } from './search/sharp.js';
import { SteadyBot } from './steady.js';
import { AdaptableBot, tempered } from './temperaments.js';
import { type Weights, weightsWith } from './weights.js';

export function steadyWith(changes: Partial<Weights>): MakeBot {
  return (view, key, weights) => new SteadyBot(view, key, weightsWith(weights, changes));
}

function always(temperament: Temperament): MakeBot {
  return (view, key, weights) => new SteadyBot(view, key, tempered(weights, temperament));
}

export const BOTS: Readonly<Record<BotName, MakeBot>> = {
  random: (view, key) => new RandomBot(view, key),
  steady: (view, key, weights) => new AdaptableBot(view, key, weightsWith(weights)),
  wary: always('wary'),
  level: always('level'),
  bold: always('bold'),
  sharp: (view, key, weights) => new SharpBot(view, key, weights),
  // The probes: each is `level` with one side of the game left out.
  brawler: steadyWith({ scenario: 0, clock: false }),
  rush: steadyWith({
    attack: 0.01,
    commitment: 0,
    caution: 0,
    recoil: 0,
    prospect: 0,
    pursuit: 0,
    haste: 1,
    contests: false,
  }),
  turtle: steadyWith({ pursuit: 0, staysHome: true }),
};
