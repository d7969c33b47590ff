// A unit's order: the bot searches for one model, and a formation places the rest.

import type { Moves } from '../../game/battle/movement.js';
import type { Move, Order } from '../../game/battle/order.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { Turn } from '../plan/turn.js';
import type { Weights } from '../weights.js';
import { OrderChooser, type Pace } from './order-choice.js';

export class UnitOrders {
  private readonly chooser: OrderChooser;

  constructor(
    private readonly view: View,
    weights: Weights,
  ) {
    this.chooser = new OrderChooser(view, weights);
  }

  choose(turn: Turn, pieces: readonly number[]): Move[] {
    const { view } = this;
    const { plan } = turn;
    const { attacks, assignment, friends } = plan;
    const models = turn.inOrder(pieces, view.afterFighting);
    const blowsWait = view.turnOrder.attacksWait || models.length > 1;
    let pace: Pace = 'open';

    const search = (moves: Moves): Order => {
      const { piece } = moves;
      const { rating, shoots } = this.chooser.choose(plan, turn.considerations, moves, pace);
      const { order } = rating;
      assignment.count(piece, rating.goal, rating.share);
      friends.service[piece] = rating.service;
      friends.blow[piece] = rating.blow;
      friends.risk[piece] = rating.risk;
      if (order.target !== NO_ONE && blowsWait) attacks.declare(order.target, rating.mean, rating.variance);
      if (order.hurried || order.gait === 'charge') pace = 'hurrying';
      else if (shoots) pace = 'shooting';
      return order;
    };

    return view.planOrder(models, (moves) => {
      const k = models.indexOf(moves.piece);
      if (k > 0) attacks.expose(models[k - 1]);
      attacks.withdraw(moves.piece);
      return search(moves);
    });
  }
}
