// A worker that plays a batch of one scenario's games. Its bots may be ones that the product does not offer.
import { BOTS, steadyWith } from '../dist/bots/bots.js';
import { Engine } from '../dist/sim/play/engine.js';
import { greedy } from './greedy-bot.mjs';

export const MAKERS = {
  ...BOTS,
  greedy,
  'no assignment': steadyWith({ assigns: false }),
  'no threat': steadyWith({ caution: 0 }),
  'no clock': steadyWith({ clock: false }),
  'random draft': steadyWith({ drafts: false }),
};

let current;

export default function playBatch({ id, job, bot, from, to }) {
  if (current?.id !== id) current = { id, engine: new Engine(job, [MAKERS[bot], MAKERS[bot]]) };
  return current.engine.play({ from, to });
}
