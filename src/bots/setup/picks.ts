// A bot's choices before deployment: the table edge, scenario elements and markers.
import { length } from '../../base/geometry/angles.js';
import type { Frame } from '../../base/geometry/frame.js';
import type { Point } from '../../base/geometry/shape.js';
import type { Choice } from '../../game/battle/question.js';
import type { View } from '../../game/battle/view.js';
import type { Terrain } from '../../game/scoring/layout.js';
import { isEligible } from '../../game/table/picks.js';
import type { Roles } from '../../rules/scenario/rules.js';
import { other, type Side } from '../../rules/scenario/vocabulary.js';
import type { Weights } from '../weights.js';

/** What an option's lot adds to its worth, in inches: enough to break a tie. */
const LOT = 0.01;

export class SetupChooser {
  private readonly side: Side;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {
    this.side = view.side;
  }

  choose(choice: Choice): number {
    const values = this.rate(choice);
    return values.indexOf(Math.max(...values));
  }

  private rate(choice: Choice): number[] {
    const { frame } = choice;
    if (choice.kind === 'edge') {
      const nearness = choice.markers.reduce((sum, marker) => sum + this.homeward(frame, marker), 0);
      return choice.options.map((terrain, turned) => this.rateEdge(frame, terrain) + (turned ? -nearness : nearness));
    }
    if (choice.kind === 'marker')
      return choice.options.map(({ spot, lot }) => this.rateMarker(choice, spot) + LOT * lot);
    return choice.options.map(({ piece, token, lot }) => {
      const taken = choice.terrain.filter((element) => element.token === token.name).length;
      return this.rateElement(frame, piece, token.roles, taken) + LOT * lot;
    });
  }

  /** How far a point is behind the middle of the table, for this side. */
  private homeward(frame: Frame, point: Point): number {
    const { width, depth } = this.view.rules.table;
    return frame.ahead({ x: width / 2, y: depth / 2 }) - frame.ahead(point);
  }

  private meanSpeed(side: Side): number {
    const { position, forecast } = this.view;
    const pieces = position.onTableOf(side);
    return pieces.reduce((sum, piece) => sum + forecast.speed[piece], 0) / pieces.length;
  }

  /** The better edge is the one whose best elements are nearer, or with no draft the one with more cover and less in the way. */
  private rateEdge(frame: Frame, terrain: readonly Terrain[]): number {
    const { table, setup } = this.view.rules;
    const step = setup.find((entry) => entry.kind === 'drafted');
    const pieces = terrain.map(({ kind, shape }) => ({ rules: table.kinds[kind], shape }));
    const ground = pieces.reduce(
      (sum, { rules, shape }) =>
        sum +
        Math.sign(this.homeward(frame, shape)) * (Number(rules.cover) - Number(rules.slows) - Number(rules.hurts)),
      0,
    );
    if (!step) return ground;
    const picksOf = (side: Side): number => {
      const sign = side === this.side ? 1 : -1;
      const open = pieces.filter(({ rules, shape }) => !rules.hurts && isEligible(table, step, shape, side));
      const nearness = open.map(({ shape }) => sign * this.homeward(frame, shape)).sort((p, q) => q - p);
      return nearness.slice(0, this.weights.likelyPicks).reduce((sum, inches) => sum + inches, 0);
    };
    return picksOf(this.side) - picksOf(other(this.side)) + this.weights.ground * ground;
  }

  /** How well a side can spare one more model for a token, on a piece of terrain: from 0 to 1. */
  private readiness(side: Side, roles: Roles, { kind, shape }: Terrain, taken: number): number {
    const { position, rules } = this.view;
    const room = rules.table.kinds[kind].baseContact
      ? Infinity
      : shape.radius + Math.min(shape.halfWidth, shape.halfDepth);
    let suited = 0;
    for (let i = 0; i < position.count; i++) {
      const general = position.role[i] === rules.loseLast;
      if (position.side[i] === side && !general && (roles >> position.role[i]) & 1 && position.shapes[i].extent < room)
        suited++;
    }
    const spare = suited / (taken + 1);
    return spare / (spare + this.weights.spareModels);
  }

  private rateElement(frame: Frame, piece: Terrain, roles: Roles, taken: number): number {
    const { suited, nearSide } = this.weights;
    const [own, enemy] = [this.side, other(this.side)].map((side) => this.readiness(side, roles, piece, taken));
    const homeward = this.homeward(frame, piece.shape);
    // An element near home is this side's to score, so its own models matter more than the enemy's lack of them.
    const suits = suited * (homeward > 0 ? nearSide * own - enemy : own - nearSide * enemy);
    return homeward + suits - (this.view.rules.table.kinds[piece.kind].hurts ? homeward / 2 : 0);
  }

  /** Near its own edge. The slower army keeps the markers together, and the faster one spreads them. */
  private rateMarker({ frame, placed, worth, sided }: Extract<Choice, { kind: 'marker' }>, spot: Point): number {
    const { width, depth } = this.view.rules.table;
    const quicker = Math.max(-1, Math.min(1, this.meanSpeed(this.side) - this.meanSpeed(other(this.side))));
    const others = placed.length > 0 ? placed : [{ x: width / 2, y: depth / 2 }];
    const apart = others.reduce((sum, marker) => sum + length(marker.x - spot.x, marker.y - spot.y), 0) / others.length;
    // Before sides are chosen, any lean to one edge is as likely to be the enemy's gain.
    const lean = [...placed, spot].reduce((sum, marker) => sum + this.homeward(frame, marker), 0);
    return (
      (sided ? worth * this.homeward(frame, spot) : -Math.abs(lean)) +
      (this.weights.spreading * quicker - this.weights.gathering) * apart
    );
  }
}
