import type { OptionName } from '../../../base/input/message.js';

/** The label of the control that stands for each option that a message may name. */
export const CONTROL_LABELS: Readonly<Record<OptionName, string>> = {
  box: "Event's terrain",
  column: 'Columns',
  edgeLimit: 'Largest edge',
  eventRounds: 'Event rounds',
  games: 'Games for each',
  layout: 'Layout',
  model: 'Model',
  pointsTable: 'Tournament points',
  scenario: 'My scenarios',
  tables: 'Tables',
  terrain: 'Terrain',
  value: 'What the cells mean',
  vary: 'Vary',
  with: 'Baseline',
};
