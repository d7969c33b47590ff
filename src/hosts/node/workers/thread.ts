import type { Trace } from '../../../game/record/recorder.js';
import type { Replayed } from '../../../render/report.js';
import { type Batch, playBatch, type Reply } from '../../../sim/play/batch.js';
import { Engine } from '../../../sim/play/engine.js';

export default (batch: Batch): Reply => playBatch(batch, performance);

export const trace = ({ plan, game }: Replayed): Trace => new Engine(plan).trace(0, game);
