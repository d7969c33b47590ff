import { THRESHOLDS } from '../../sim/study/findings.js';
import { wholePercent } from './figures.js';

export const EVEN_BAND = `${wholePercent(0.5 - THRESHOLDS.even)} to ${wholePercent(0.5 + THRESHOLDS.even)}`;
