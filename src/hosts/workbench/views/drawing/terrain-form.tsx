// The chosen piece of fixed terrain: its kind, place and size, and what can be done with it.
import { InputError, quote } from '../../../../base/input/error.js';
import { parseNumber } from '../../../../base/input/quantity.js';
import { capital } from '../../../../render/text/figures.js';
import type { PieceEntry } from '../../../../rules/scenario/sides-schema.js';
import type { TerrainKind } from '../../../../rules/scenario/vocabulary.js';
import type { Draft } from '../../drawing/draft.js';
import { type Axis, pieceTitles } from '../../drawing/parts.js';
import { checkLabel } from '../../drawing/sides.js';
import {
  changePiece,
  deletePiece,
  kindsIn,
  mirrorPiece,
  setPieceFigure,
  setPieceKind,
  setRound,
  setTwin,
} from '../../drawing/terrain.js';
import { reading } from '../../work/store.js';
import { Choice } from '../controls.js';
import { Entry, inchesIn, Measurements, shown, Tick } from './fields.js';
import { bodyOf, choose, redraw, redrawAndChoose } from './sample.js';

const MIRRORS: [string, Axis][] = [
  ['left to right', 'x'],
  ['to the other half', 'y'],
];
/** Where the language's word is not the hobby's. */
const KIND_WORDS: Partial<Record<TerrainKind, string>> = {
  obstacle: 'Obstacle (wall)',
  obstruction: 'Obstruction (building)',
  rough: 'Rough ground',
};
/** In inches. */
const THINNEST = 0.1;

function sizeIn(label: string, text: string): number {
  const { width, depth } = reading.value.rules.table;
  const [inches, most] = [inchesIn(label, text), Math.ceil(Math.hypot(width, depth))];
  if (inches >= THINNEST && inches <= most) return inches;
  throw new InputError(`${label}: found ${inches}", expected ${THINNEST}" to ${most}".`);
}

function degreesIn(label: string, text: string): number {
  const degrees = parseNumber(text.replace(/°$/, '') || '0');
  if (Math.abs(degrees) <= 360) return degrees;
  throw new InputError(`${label}: found ${quote(text)}, expected degrees anticlockwise, from -360 to 360.`);
}

const FIGURES = [
  ['width', 'Width', sizeIn],
  ['depth', 'Depth', sizeIn],
  ['facing', 'Angle', degreesIn],
] as const;

export function TerrainForm({ index }: { index: number }) {
  const { scenario, rules } = reading.value;
  const pieces = scenario.file.terrain as PieceEntry[];
  const piece = pieces[index];
  const body = bodyOf(`terrain ${index}`);
  const isRound = piece.diameter !== undefined;
  const kinds = [...new Set([...kindsIn(scenario.system), piece.kind])];
  const rename = (draft: Draft, name: string): void => {
    checkLabel(name);
    changePiece(draft, index, { name: name || undefined });
  };
  return (
    <>
      <div class="fields">
        {pieces.length > 1 && (
          <Choice
            label="Piece"
            value={String(index)}
            options={pieceTitles(pieces).map((title, k) => [String(k), title])}
            onPick={(picked) => choose(`terrain ${Number(picked)}`)}
          />
        )}
        <div class="name">
          <Entry label="Name" value={piece.name ?? ''} onEnter={(name) => redraw((draft) => rename(draft, name))} />
        </div>
        <Choice
          label="Kind"
          value={piece.kind}
          options={kinds.map((kind) => [kind, KIND_WORDS[kind] ?? capital(kind)])}
          onPick={(kind) => redraw((draft) => setPieceKind(draft, index, kind as TerrainKind, rules.table))}
        />
        <button type="button" class="fault" onClick={() => redrawAndChoose((draft) => void deletePiece(draft, index))}>
          Delete
        </button>
      </div>
      <div class="fields">
        {body && <Measurements body={body} />}
        {!isRound &&
          FIGURES.map(([key, label, read]) => (
            <Entry
              key={key}
              label={label}
              value={shown(piece[key] ?? 0)}
              onEnter={(text) => redraw((draft) => setPieceFigure(draft, index, key, read(label, text)))}
            />
          ))}
        <Tick label="Circular" checked={isRound} onTick={(on) => redraw((draft) => setRound(draft, index, on))} />
      </div>
      <div class="row actions">
        <span>Mirror</span>
        {body &&
          MIRRORS.map(([way, axis]) => (
            <button
              key={way}
              type="button"
              aria-label={`Mirror ${way}`}
              onClick={() =>
                redrawAndChoose((draft) => `terrain ${mirrorPiece(draft, index, body, axis, rules.table)}`)
              }
            >
              {way}
            </button>
          ))}
        <Tick
          label="Twin at the other end"
          checked={piece.seen_from === 'each'}
          onTick={(on) => redraw((draft) => setTwin(draft, index, on))}
        />
      </div>
    </>
  );
}
