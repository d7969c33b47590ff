import { type Batch, playBatch, type Reply } from '../run/batch.js';

export default (batch: Batch): Reply => playBatch(batch, performance);
