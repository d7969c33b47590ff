import type { Trace } from '../../../game/record/recorder.js';
import type { Replayed } from '../../../render/report.js';
import { type Batch, engineFor, playBatch, type Reply } from '../../../sim/play/batch.js';

export default (batch: Batch): Reply => playBatch(batch, performance);

export const trace = ({ planId, plan, game }: Replayed & { planId: string }): Trace =>
  engineFor(planId, plan).trace(0, game);
