// Tells a scenario's own pieces of terrain from the rest, by where they stand, since a saved table marks none of them.
import { type PlainShape, toPlain, toShape, turnedRound } from '../../base/geometry/shape.js';
import type { LaidPiece, Rules, TableRules } from './rules.js';
import type { Seat } from './vocabulary.js';

type Size = Pick<TableRules, 'width' | 'depth'>;

/** In inches, and in degrees. */
interface Slack {
  place: number;
  size: number;
  turn: number;
}

const EXACT: Slack = { place: 1e-6, size: 1e-6, turn: 1e-6 };
/** A map gives lengths to the quarter inch, and turns to the degree. */
export const AS_ON_A_MAP: Slack = { place: 0.25, size: 0.125, turn: 1 };

function coincide(p: PlainShape, q: PlainShape, slack: Slack): boolean {
  const near = (one: number, another: number, most = slack.size): boolean => Math.abs(one - another) <= most;
  if (!near(p.x, q.x, slack.place) || !near(p.y, q.y, slack.place)) return false;
  if ('diameter' in p || 'diameter' in q) return 'diameter' in p && 'diameter' in q && near(p.diameter, q.diameter);
  const turn = (p.facing ?? 0) - (q.facing ?? 0);
  const turnedBy = (degrees: number): boolean =>
    near(turn, degrees + 180 * Math.round((turn - degrees) / 180), slack.turn);
  return (
    (turnedBy(0) && near(p.width, q.width) && near(p.depth, q.depth)) ||
    (turnedBy(90) && near(p.width, q.depth) && near(p.depth, q.width))
  );
}

export function isSamePiece(p: LaidPiece, q: LaidPiece, slack = EXACT): boolean {
  return p.kind === q.kind && coincide(p.shape, q.shape, slack);
}

/** The same piece, as it stands for the other side. */
export function atOtherEnd(piece: LaidPiece, { width, depth }: Size): LaidPiece {
  return { ...piece, shape: toPlain(turnedRound(toShape(piece.shape), width, depth)) };
}

/** Whether the pieces would stand elsewhere if the table were turned round. */
export function endsDiffer(pieces: readonly LaidPiece[], table: Size): boolean {
  return pieces.some((piece) => !pieces.some((twin) => isSamePiece(atOtherEnd(piece, table), twin)));
}

/** Whether the terrain or a study says which end is whose, so that nobody chooses an edge. */
export function edgesAreSet({ table, hasSides }: Pick<Rules, 'table' | 'hasSides'>): boolean {
  return table.keepsEdges || (hasSides && table.layout !== undefined) || endsDiffer(table.fixed, table);
}

/** Whether the edges wait until some markers are down. */
export const placesBeforeSides = ({ setup }: Rules): boolean =>
  setup.some((step) => step.kind === 'placed' && step.beforeSides);

/** Who picks a table edge, if anyone does. */
export function edgePicker(rules: Rules): Seat | 'roll-off' | undefined {
  const { picksEdge, battle, table } = rules;
  if (!battle.firstPicksEdge && placesBeforeSides(rules))
    return edgesAreSet(rules) ? undefined : (picksEdge ?? 'roll-off');
  return table.edgeChoice ? (picksEdge ?? (battle.firstPicksEdge ? 'first' : 'second')) : undefined;
}
