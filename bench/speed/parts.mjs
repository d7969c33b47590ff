// The benchmark's parts, in the order of the page of figures.
import { armies, battle, commands, largest, systems, workers } from './battles.mjs';
import { crowds, scale, scatter } from './scatter.mjs';
import { startUp } from './start-up.mjs';
import { workbench } from './workbench.mjs';

/** A part that `compares` is timed beside the commit of `--against`. */
export const SPEED_PARTS = [
  { name: 'systems', title: 'Battles', measure: systems, compares: true },
  { name: 'commands', title: 'Whole commands', measure: commands, compares: true },
  { name: 'battle', title: 'Beside another engine', measure: battle },
  { name: 'workers', title: 'Two workers', measure: workers },
  { name: 'armies', title: 'Large armies', measure: armies },
  { name: 'largest', title: 'The largest battle', measure: largest },
  { name: 'scatter', title: 'Scatter', measure: scatter },
  { name: 'crowds', title: 'Scatter with large armies', measure: crowds },
  { name: 'scale', title: 'Memory in a long run', measure: scale },
  { name: 'start-up', title: 'Small commands', measure: startUp, compares: true },
  { name: 'workbench', title: 'The workbench', measure: workbench },
].map((part) => ({ ...part, timed: true }));
