// The places where a zone can be taken hold of, and what dragging each does to the scenario's text.
import type { Point } from '../../../base/geometry/shape.js';
import { withValue } from '../../../base/input/edit.js';
import { trimmed } from '../../../base/input/quantity.js';
import type { Layout } from '../../../game/scoring/layout.js';
import { possessive } from '../../../render/text/agreement.js';
import { sideName } from '../../../render/text/side-name.js';
import type { Scenario } from '../../../rules/scenario/compile/compile.js';
import { withDefaults } from '../../../rules/scenario/defaults.js';
import type { Param } from '../../../rules/scenario/params.js';
import type { Rules } from '../../../rules/scenario/rules.js';
import { other, SIDES } from '../../../rules/scenario/vocabulary.js';
import { alternates } from '../../../sim/study/judged-share.js';
import { Figures, type Measure } from './figures.js';
import {
  AXES,
  type Axis,
  centreOf,
  cornersOf,
  type Drawn,
  endsOf,
  lengthOf,
  type Part,
  radiusOf,
  type Subject,
  type Written,
} from './parts.js';
import { isNil, reshaped, type Scale, scaleNameIn } from './sums.js';

const EDGES = { x: ['left edge', 'right edge'], y: ['near edge', 'far edge'] };
/** In inches. */
const LEAST_SIZE = 0.5;

/** One way in which a handle moves, as the zone's owner sees the table. */
interface Motion {
  axis: Axis;
  /** What is written in the file, and how far each changes for an inch of dragging, if not an inch. */
  fields: (Written & { rate?: number })[];
  scale?: Scale;
  /** The parameter behind it, and how far that changes for an inch of dragging. */
  parameter?: { param: Param; rate: number };
  range: [number, number];
}

interface Hold {
  /** Such as "rim" or "corner 3". The body has none. */
  name: string;
  at: Point;
  motions: Motion[];
  /** The size that it sets, and how much that grows for an inch of dragging. */
  size?: { label: string; inches: number; rate: number };
  /** Set for a polygon's corner. */
  corner?: { next: Point };
}

export interface Handle extends Hold {
  id: string;
  subject: Subject;
  /** The name of what it is a handle of. */
  of: string;
  label: string;
  /** The whole zone is the handle that moves it. Its corners are about its centre. */
  body?: { width: number; depth: number; round: boolean; facing?: number; corners?: Point[] };
  centre: Point;
  /** Whether it is drawn as its owner's opponent sees it. */
  turned: boolean;
  /** Whether the picture leaves it out, so that it shows only once it is chosen. */
  unseen: boolean;
}

const valueAt =
  ({ written }: Written): Measure =>
  (reckon) =>
    reckon(written);

function moving(figures: Figures, parts: readonly Part[]): Motion[] {
  return AXES.map((axis) => {
    const fields = parts.flatMap((part) => part[axis]);
    const others = parts.flatMap((part) => [...part[axis === 'x' ? 'y' : 'x'], ...(part.size ? [part.size] : [])]);
    const lead = valueAt(fields[0]);
    const centre = centreOf(parts[0], figures.reckon)[axis];
    const [low, high] = parts[0].kind === 'circle' ? [centre, centre] : endsOf(parts[0], axis, figures.reckon);
    return {
      axis,
      fields,
      // A parameter moves a zone only if it does nothing else to it.
      parameter: figures.behind(
        lead,
        (slope) =>
          fields.every((one) => isNil(slope(valueAt(one)) - slope(lead))) &&
          others.every((one) => isNil(slope(valueAt(one)))),
      ),
      range: [-low, figures.tableAlong(axis) - high],
    };
  });
}

function edgeHolds(figures: Figures, part: Part): Hold[] {
  const { reckon } = figures;
  return AXES.flatMap((axis) => {
    const length: Measure = (one) => lengthOf(part, axis, one);
    const room = length(reckon) - LEAST_SIZE;
    return (isNil(length(reckon)) ? [] : part[axis]).map((field, k): Hold => {
      const edge = reckon(field.written);
      const parameter = figures.behind(valueAt(field), (slope) => !isNil(slope(length)));
      const rate = parameter ? parameter.slope(length) * parameter.rate : 2 * k - 1;
      return {
        name: EDGES[axis][k],
        at: { ...centreOf(part, reckon), [axis]: edge },
        motions: [
          {
            axis,
            fields: [field],
            parameter,
            range: k === 0 ? [-edge, room] : [-room, figures.tableAlong(axis) - edge],
          },
        ],
        size: { label: axis === 'x' ? 'Width' : 'Depth', inches: length(reckon), rate },
      };
    });
  });
}

/** The polygons that share this one's scale and are its mirror images, each with the way that it faces along each axis. */
function twinsOf(figures: Figures, part: Part, scale: string): { twin: Part; rates: number[] }[] {
  return figures.drawn.flatMap(({ parts: [twin] }) => {
    if (twin === part || twin.x.length !== part.x.length || scaleNameIn(twin.x[0].written) !== scale) return [];
    const rates = AXES.map((axis) => {
      const [mine, theirs] = [part, twin].map((one) => one[axis].map(({ written }) => figures.reckon(written)));
      if (mine.every((at, k) => isNil(at - theirs[k]))) return 1;
      return mine.every((at, k) => isNil(at + theirs[k] - figures.tableAlong(axis))) ? -1 : 0;
    });
    return rates.includes(0) ? [] : [{ twin, rates }];
  });
}

function cornerHolds(figures: Figures, part: Part): Hold[] {
  const corners = cornersOf(part, figures.reckon);
  const name = scaleNameIn(part.x[0].written);
  const scale = name === undefined ? undefined : { name, value: figures.reckon(name) };
  const twins = name === undefined ? [] : twinsOf(figures, part, name);
  return corners.map((at, k) => ({
    name: `corner ${k + 1}`,
    at,
    motions: AXES.map((axis, i) => ({
      axis,
      fields: [part[axis][k], ...twins.map(({ twin, rates }) => ({ ...twin[axis][k], rate: rates[i] }))],
      scale,
      range: [-at[axis], figures.tableAlong(axis) - at[axis]],
    })),
    corner: { next: corners[(k + 1) % corners.length] },
  }));
}

function resizing(figures: Figures, part: Part): Hold[] {
  if (part.kind === 'box') return edgeHolds(figures, part);
  if (part.kind === 'polygon') return cornerHolds(figures, part);
  if (!part.size) return [];
  const [{ x, y }, radius] = [centreOf(part, figures.reckon), radiusOf(part, figures.reckon)];
  const parameter = figures.behind((reckon) => radiusOf(part, reckon));
  const motion: Motion = {
    axis: 'x',
    fields: [part.size],
    parameter,
    range: [LEAST_SIZE - radius, figures.tableAlong('x')],
  };
  return [
    { name: 'rim', at: { x: x + radius, y }, motions: [motion], size: { label: 'Radius', inches: radius, rate: 1 } },
  ];
}

function handlesFor(
  figures: Figures,
  { subject, name: of, title, parts, turned: turns }: Drawn,
  unseen: boolean,
): Handle[] {
  const { reckon } = figures;
  const { width, depth } = figures.rules.table;
  return parts.flatMap((part, cut) => {
    const { footprint } = part;
    const centre = centreOf(part, reckon);
    const holds: Hold[] = [
      { name: '', at: centre, motions: moving(figures, cut ? [part] : parts) },
      ...resizing(figures, part),
    ];
    return turns.flatMap((turned, side) => {
      const seen = ({ x, y }: Point): Point => (turned ? { x: width - x, y: depth - y } : { x, y });
      const whole = `${cut ? `cut ${cut} of ` : ''}${title}${turns.length > 1 ? ` for ${'ab'[side]}` : ''}`;
      const body = {
        width: footprint ? reckon(footprint.width) : lengthOf(part, 'x', reckon),
        depth: footprint ? reckon(footprint.depth) : lengthOf(part, 'y', reckon),
        facing: footprint && reckon(footprint.facing),
        round: part.kind === 'circle' || part.kind === 'marker',
        corners:
          part.kind === 'polygon'
            ? cornersOf(part, reckon).map((one) => ({
                x: seen(one).x - seen(centre).x,
                y: seen(one).y - seen(centre).y,
              }))
            : undefined,
      };
      return holds.map((hold): Handle => {
        const { name, at, corner, size } = hold;
        const action = corner ? `Move ${name} of ${whole}` : name ? `Resize ${whole} by its ${name}` : `Move ${whole}`;
        return {
          ...hold,
          id: `${whole} ${name}`,
          subject,
          of,
          label: action,
          body: name ? undefined : body,
          at: seen(at),
          corner: corner && { next: seen(corner.next) },
          size: cut ? undefined : size,
          centre: seen(centre),
          turned,
          unseen: unseen || cut > 0,
        };
      });
    });
  });
}

/** The front of each deployment zone that is a plain strip. */
function stripHandles({ file }: Scenario, rules: Rules, { deployment, first }: Layout): Handle[] {
  const { params, table } = rules;
  return (['first', 'second'] as const).flatMap((player, turn) => {
    const side = turn === 0 ? first : other(first);
    const owner = alternates(rules) ? `the ${player} player` : sideName(rules, side);
    const param = params.find(({ name }) => name === `deploy_${player}`);
    if (!param || file.deployment?.[player] || file.deployment?.[SIDES[side]]) return [];
    const { y, spanY } = deployment[side];
    const x = table.width / 16;
    return {
      id: param.name,
      subject: 'sides',
      of: player,
      name: 'front',
      label: `Resize ${possessive(owner)} deployment zone`,
      at: { x, y: side === 0 ? y + spanY : y - spanY },
      centre: { x, y },
      turned: side === 1,
      unseen: false,
      motions: [{ axis: 'y', fields: [], parameter: { param, rate: 1 }, range: [-table.depth, table.depth] }],
    };
  });
}

/** Whatever the file draws has handles. Drafted elements, and markers that the players place, lie elsewhere in each game. */
export function handlesOf(scenario: Scenario, rules: Rules, layout: Layout): Handle[] {
  const figures = new Figures(scenario, rules, layout);
  const isUnseen = ({ subject, name, bounding }: Drawn): boolean =>
    bounding ?? (subject === `zone ${name}` && !layout.sites.some(({ zone }) => zone.name === name));
  const drawn = figures.drawn.flatMap((one) => {
    try {
      return handlesFor(figures, one, isUnseen(one));
    } catch {
      // A zone that comes on later may have no figures in the first round.
      return [];
    }
  });
  return [...drawn, ...stripHandles(scenario, rules, layout)];
}

const within = (value: number, low = -Infinity, high = Infinity): number => Math.max(low, Math.min(high, value));

/** The text once a handle is dragged so far over the table. Lengths keep to whole `step`s, so that one can measure them. */
export function dragged(text: string, { motions, turned }: Handle, by: Point, step: number): string {
  return motions.reduce((current, { axis, fields, scale, parameter, range: [low, high] }) => {
    const inches = within(
      step * Math.round((turned ? -by[axis] : by[axis]) / step),
      Math.min(0, low),
      Math.max(0, high),
    );
    if (isNil(inches)) return current;
    if (!parameter)
      return fields.reduce(
        (one, { path, written, rate = 1 }) => withValue(one, path, reshaped(written, rate * inches, scale)),
        current,
      );
    const { name, type, value, min, max } = parameter.param;
    const grain = type === 'whole' ? 1 : type === 'length' ? step : Math.min(step, 0.01);
    const wanted = grain * Math.round((Number(value) + parameter.rate * inches) / grain);
    return withDefaults(current, { [name]: within(Number(trimmed(wanted, 4)), min, max) });
  }, text);
}
