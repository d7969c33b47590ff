import type { Key } from '../base/random/stream.js';
import type { Player } from '../game/battle/question.js';
import type { View } from '../game/battle/view.js';
import type { Weights } from './weights.js';

/** Makes a player for one side of one scenario, game after game. `key` is for the bot's own chance. */
export type MakeBot = (view: View, key: Key, weights: Weights) => Player;
