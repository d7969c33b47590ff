// Plays a batch between two bots, which may be ones that the product does not offer.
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

export default function playBatch({ planId, plan, range }) {
  if (current?.planId !== planId) {
    const makers = plan.arms[0].bots.map((name) => MAKERS[name]);
    current = { planId, engine: new Engine(plan, makers) };
  }
  const start = performance.now();
  return { tally: current.engine.play(range), milliseconds: performance.now() - start };
}
