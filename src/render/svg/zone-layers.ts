// Scoring zones and markers in a picture of the table, with their labels.
import { contains } from '../../base/geometry/distance.js';
import { deepestIn } from '../../base/geometry/region.js';
import type { Shape } from '../../base/geometry/shape.js';
import { NO_ONE } from '../../game/position.js';
import { isMoved } from '../../game/record/marker-changes.js';
import type { Layout, Site } from '../../game/scoring/layout.js';
import { landmarksOf, type Rules, type Zone } from '../../rules/scenario/rules.js';
import { BOTH, NOBODY, type Side, type Winner } from '../../rules/scenario/vocabulary.js';
import { tag } from '../markup.js';
import { sideLabel } from '../text/side-name.js';
import { LabelSpace, type Patch } from './label-space.js';
import { TOKEN_STYLE } from './marker-layers.js';
import { type Canvas, deploymentLabels, GROUND, INK, label, SIDE_COLOURS } from './table-layers.js';
import { AND, NOTHING, worthLabels } from './worth-labels.js';

const ZONE = '#6b3fa0';
/** In pixels, so that a marker with no size can be seen at any scale. */
const LEAST_MARKER = 6;

interface Marking {
  range: number;
  /** What it is worth to side a and to side b, in words. */
  worths: string[];
}

/** A site's range is that of the first award that reads it. */
function markings(rules: Rules, layout: Layout): Map<Site, Marking> {
  const marked = new Map<Site, Marking>();
  const worthsOf = worthLabels(rules, layout);
  for (const { award, objectives } of [...layout.awards, ...layout.tiebreaks])
    for (const { site, probes } of objectives)
      if (!marked.has(site))
        marked.set(site, { range: award.keptBy ? probes[0].range : award.presence.range, worths: worthsOf(site) });
  const landmarks: Zone[] = [...rules.awards, ...rules.tiebreaks].flatMap(landmarksOf);
  for (const site of layout.sites)
    if (!marked.has(site) && (site.token || landmarks.includes(site.zone))) marked.set(site, { range: 0, worths: [] });
  for (const site of layout.sites) {
    const isEntrance = rules.reserves.some(({ zones }) => zones.some((zone) => zone === site.zone));
    if (isEntrance && !marked.has(site)) marked.set(site, { range: 0, worths: BOTH.map(() => 'reserves enter') });
  }
  for (const { destination } of [...layout.awards, ...layout.tiebreaks])
    if (destination && ![...marked.keys()].some(({ zone }) => zone === destination.site.zone))
      marked.set(destination.site, { range: destination.probes[0].range, worths: [] });
  return marked;
}

/** Each region that is drawn for a site: one, or one a side. */
export function regionsOf(site: Site): { region: Shape; side: Winner }[] {
  const [forA, forB] = site.regions;
  return forA === forB ? [{ region: forA, side: NOBODY }] : BOTH.map((side) => ({ region: site.regions[side], side }));
}

/** A token that is handed out lies nowhere before that. */
export const startsOnTable = ({ token }: Site): boolean => !token?.given;

interface ZoneOptions {
  holders?: ReadonlyMap<string, Side | 'contested'>;
  /** Whose colour a zone has, where nobody is said to hold it now. */
  tint?: (site: Site) => Side | undefined;
  only?: (site: Site) => boolean;
  /** Lines in place of the worth. They stand on a plain ground, since what lies under them is busy. */
  caption?: (site: Site, side: Winner) => string[] | undefined;
  /** What the labels keep off. */
  avoid?: readonly Patch[];
  /** Whether an element has its own name, and not just its token's. */
  fullNames?: boolean;
}

const isMarker = ({ zone }: Site): boolean => zone.kind === 'placed' || (zone.kind === 'fixed' && zone.marker);

/** The markers of one set that lie on the same spot. */
function pileOf({ sites }: Layout, site: Site): Site[] {
  if (site.zone.kind !== 'placed') return [site];
  return sites.filter((other) => other.zone === site.zone && other.state.carrier === NO_ONE && !isMoved(site, other));
}

/** The zones' outlines, and their labels apart, which go on top of the pieces. */
export function zoneLayers(
  canvas: Canvas,
  layout: Layout,
  { holders, tint, only = () => true, caption, avoid = [], fullNames }: ZoneOptions = {},
): { outlines: string; labels: string } {
  const outlines: string[] = [];
  const labels: string[] = [];
  const names = BOTH.map((side) => sideLabel(canvas.rules, side));
  const space = new LabelSpace(canvas, [...avoid, ...deploymentLabels(canvas, layout.deployment)]);
  const drawn = [...markings(canvas.rules, layout)]
    .filter(([site]) => only(site) && site.state.carrier === NO_ONE && pileOf(layout, site)[0] === site)
    .flatMap(([site, marking]) => regionsOf(site).map((part) => ({ site, ...marking, ...part })));
  const markers = drawn
    .filter(({ site, region }) => isMarker(site) || region.extent === 0)
    .map(({ site, region }) => {
      const [x, y, r] = [canvas.x(region.x), canvas.y(region.y), Math.max(LEAST_MARKER, canvas.x(region.extent))];
      space.taken.push({ x, y, width: 2 * r, height: 2 * r });
      const { owner, hidden } = site.state;
      const fill = owner !== NOBODY ? SIDE_COLOURS[owner] : hidden ? 'white' : site.token ? TOKEN_STYLE.fill : ZONE;
      return tag('circle', { 'data-marker': '', cx: x, cy: y, r, fill, stroke: INK, 'stroke-width': 1.5 });
    });
  for (const { site, range, worths, region, side } of drawn) {
    const state = side === NOBODY ? holders?.get(site.name) : undefined;
    const holder = state === 'contested' ? undefined : state;
    const shade = side === NOBODY ? (holder ?? tint?.(site)) : undefined;
    const owner = side === NOBODY ? shade : side;
    const colour = owner === undefined ? ZONE : SIDE_COLOURS[owner];
    const style = {
      fill: colour,
      'fill-opacity': shade === undefined ? 0.06 : 0.2,
      stroke: colour,
      'stroke-width': 2,
      'stroke-dasharray': range ? '6 4' : undefined,
    };
    outlines.push(tag('g', { 'data-site': site.name }, canvas.shape(region, style, range)));
    const [forA, forB] = worths;
    const each = BOTH.flatMap((one) => (worths[one] === NOTHING ? [] : `${names[one]}: ${worths[one]}`));
    // Names are too long to share a line.
    const bySide = canvas.rules.sides.some(({ name }) => name) || each.join().length > 32 ? each : [each.join(', ')];
    const worth = (side !== NOBODY ? [worths[side]] : forA === forB ? [forA] : bySide).flatMap(
      (line) => line?.split(AND).map((part, k) => (k > 0 ? `+ ${part}` : part)) ?? [],
    );
    const drafted = site.zone.kind === 'drafted';
    const pile = pileOf(layout, site).length;
    const own = site.zone.kind === 'placed' && site.zone.at?.length === 1 ? site.zone.name : site.name;
    const single = drafted && !fullNames ? (canvas.rules.groups[site.group] ?? own) : own;
    const name = pile > 1 ? `${site.zone.name}, a pile of ${pile}` : single;
    const figures = caption?.(site, side);
    const lines = [
      side === NOBODY ? name : `${name} for ${names[side]}`,
      ...(drafted ? [] : (figures ?? worth.map((line) => (pile > 1 ? `${line} each` : line)))),
      site.state.hidden && 'face down',
      site.state.owner !== NOBODY && `seized by ${names[site.state.owner]}`,
      holder === undefined ? state : `held by ${names[holder]}`,
    ].filter((line): line is string => Boolean(line));
    const half = 6.5 * lines.length + 3;
    const reach = region.spanY + range;
    // A side's own zones nest towards the far edge, so their labels stand at the near one.
    // Above a small circle that lies in a larger zone, its label would be read as that zone's.
    const isCore =
      region.round &&
      region.radius > 1 &&
      reach < 5 &&
      drawn.some(
        (other) =>
          other.side === NOBODY && other.region.extent > region.extent && contains(other.region, region.x, region.y),
      );
    const y = isCore
      ? canvas.y(region.y)
      : side === 0
        ? canvas.y(region.y - reach) - half
        : canvas.y(region.y + reach) +
          (drafted || reach < (region.round ? 5 : 2.5) ? -half : half + (region.round ? 6 : 1));
    const bounds = {
      x: canvas.x(region.x),
      y: canvas.y(region.y),
      width: canvas.x(2 * (region.spanX + range)),
      height: canvas.x(2 * reach),
    };
    // A label that strayed from its zone would be read as the next one's.
    const middle = deepestIn(region);
    // A caption hides what is under it, and the middle of a side's own zone is where the pieces are.
    const aside = figures && side !== NOBODY ? Math.max(0, bounds.width / 2 - 70) : 0;
    const at = space.place(
      lines,
      11,
      region.outline ? { x: canvas.x(middle.x), y: canvas.y(middle.y) } : { x: bounds.x + aside, y },
      !isCore && 2 * Math.abs(y - bounds.y) < bounds.height ? bounds : undefined,
    );
    const top = at.y - at.height / 2;
    if (figures)
      labels.push(
        tag('rect', { x: at.x - at.width / 2, y: top, width: at.width, height: at.height, rx: 3, fill: GROUND }),
      );
    labels.push(
      ...lines.map((line, i) =>
        label(line, at.x, top + 11 + 13 * i, { fill: colour, 'font-weight': i === 0 ? 'bold' : undefined }),
      ),
    );
  }
  return { outlines: [...outlines, ...markers].join('\n'), labels: labels.join('\n') };
}
