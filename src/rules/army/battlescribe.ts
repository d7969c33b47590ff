// Reads the .ros that BattleScribe and New Recruit save, as a sheet with a row for each unit.
import { InputError, quote } from '../../base/input/error.js';
import { elementsAt, readXml, type XmlElement } from '../../base/input/formats/xml.js';
import { parseNumber, trimmed } from '../../base/input/quantity.js';
import type { Headings } from '../../base/input/sheets/columns.js';
import { type Sheet, sheetOfRecords } from '../../base/input/sheets/sheet.js';
import { parsedOnce, plain, type Source } from '../../base/input/text.js';
import type { Finder } from '../ability/special.js';
import { rulesFrom, unmentioned } from './battlescribe-options.js';
import { checkGameName } from './edition.js';
import { LONGEST_SPECIAL, PROFILE_HEADINGS } from './profile.js';

const MOST_SELECTIONS = 2000;

type Cells = Record<string, string>;

export function isBattleScribe({ text }: Source): boolean {
  return /^\s*</.test(text) && /<(\w+:)?roster[\s>]|<!ENTITY/.test(text);
}

const nameOf = ({ attributes }: XmlElement): string => (attributes.name ?? '').replace(/^~/, '').trim();
const shown = (element: XmlElement, ...path: string[]): XmlElement[] =>
  elementsAt(element, ...path).filter(({ attributes }) => attributes.hidden !== 'true');
const chosenIn = (element: XmlElement): XmlElement[] => elementsAt(element, 'selections', 'selection');
const heads = (column: keyof typeof PROFILE_HEADINGS, heading: string): boolean =>
  [column, ...PROFILE_HEADINGS[column]].some((name) => plain(name) === plain(heading));

/** Older files give a characteristic's value as an attribute. */
function cellsOf(profile: XmlElement): Cells {
  return Object.fromEntries(
    elementsAt(profile, 'characteristics', 'characteristic').map((one) => [
      nameOf(one),
      (one.attributes.value ?? one.text).trim(),
    ]),
  );
}

function isUnitProfile(profile: XmlElement): boolean {
  const headings = Object.keys(cellsOf(profile));
  return (['defence', 'nerve'] as const).every((column) => headings.some((heading) => heads(column, heading)));
}

const unitProfiles = (selection: XmlElement): XmlElement[] =>
  shown(selection, 'profiles', 'profile').filter(isUnitProfile);

/** A selection's own cost, which is for all of its number and without its options. */
function pointsOf(element: XmlElement): number | undefined {
  const cost = elementsAt(element, 'costs', 'cost').find((one) => /^(pts?|points?)$/.test(plain(nameOf(one))));
  return cost && parseNumber(cost.attributes.value ?? '');
}

/** All that is chosen under a selection, at any depth, but for units. */
function optionsOf(selection: XmlElement): XmlElement[] {
  return chosenIn(selection)
    .filter(({ attributes }) => attributes.type !== 'unit')
    .flatMap((option) => [option, ...optionsOf(option)]);
}

function forcesIn(element: XmlElement): XmlElement[] {
  return elementsAt(element, 'forces', 'force').flatMap((force) => [force, ...forcesIn(force)]);
}

class SelectionReader {
  readonly records: Cells[] = [];
  /** By the phrase that they are named in. */
  readonly passedOver = {
    'any effect of the option% @ that the profile does not show': [] as string[],
    'the selection% @, with no figures': [] as string[],
    'the further profile% @': [] as string[],
  };
  /** Units that have no profile. */
  readonly bare: string[] = [];
  points = 0;

  constructor(private readonly find: Finder) {}

  /** A selection is a unit, a group of them such as a formation, or neither. */
  read(selection: XmlElement): void {
    const hasFigures = (one: XmlElement): boolean => [one, ...optionsOf(one)].flatMap(unitProfiles).length > 0;
    const members = chosenIn(selection).filter((one) => one.attributes.type !== 'upgrade' && hasFigures(one));
    const isGroup = unitProfiles(selection).length === 0 && members.length > 1;
    if (hasFigures(selection) && !isGroup) {
      this.records.push(this.unitOf(selection));
      for (const one of chosenIn(selection)) if (one.attributes.type === 'unit') this.read(one);
      return;
    }
    const points = pointsOf(selection) ?? 0;
    this.points += points;
    if (members.length === 0 && /^(unit|model)$/.test(selection.attributes.type ?? '') && points > 0)
      this.bare.push(nameOf(selection));
    else if (points !== 0 || members.length === 0)
      this.passedOver['the selection% @, with no figures'].push(
        quote(nameOf(selection)) + (points === 0 ? '' : ` (${trimmed(points)} points)`),
      );
    for (const one of chosenIn(selection)) this.read(one);
  }

  private unitOf(selection: XmlElement): Cells {
    const options = optionsOf(selection);
    const name = selection.attributes.customName?.trim() || nameOf(selection);
    // An option with a profile, such as a mount, changes the whole unit.
    const [profile, ...further] = unitProfiles(
      [selection, ...options].findLast((one) => unitProfiles(one).length > 0) as XmlElement,
    );
    this.passedOver['the further profile% @'].push(...further.map((one) => quote(nameOf(one))));
    const cells = cellsOf(profile);
    const cellFor = (column: string, matches: (heading: string) => boolean): string =>
      Object.keys(cells).find(matches) ?? column;
    const special = cellFor('special', (heading) => heads('special', heading));
    const type = cellFor('type', (heading) => /^(unit)?type$/.test(plain(heading)));
    const size = cellFor('size', (heading) => /^(unit)?size$/.test(plain(heading)));
    const costs = [selection, ...options].flatMap((one) => pointsOf(one) ?? []);
    const points = costs.reduce((sum, cost) => sum + cost, 0);
    const count = selection.attributes.number ?? '1';
    this.points += points;
    const { [special]: written = '', [type]: typeName, [size]: sizeName, ...figures } = cells;
    const strength = elementsAt(selection, 'costs', 'cost').find((one) => plain(nameOf(one)) === 'us');
    const hasStrength = Object.keys(figures).some((heading) => /^(us|(unit)?strength)$/.test(plain(heading)));
    return {
      ...figures,
      ...(strength && !hasStrength && { US: String(Number(strength.attributes.value) / Number(count)) }),
      name,
      count,
      cost: costs.length > 0 ? trimmed(points / (Number(count) || 1)) : '',
      // The second edition's profiles are named for the type.
      type: typeName || (profile.attributes.typeName ?? profile.attributes.profileTypeName ?? '').trim(),
      size: sizeName || `${nameOf(profile)} ${nameOf(selection)}`,
      special: this.specialOf(written, selection, options),
    };
  }

  private specialOf(written: string, selection: XmlElement, options: readonly XmlElement[]): string {
    const rulesOf = (one: XmlElement): string[] => shown(one, 'rules', 'rule').map(nameOf);
    const joined = (...parts: string[]): string => parts.filter((part) => plain(part) !== '').join(', ');
    let special = written;
    for (const option of options.filter((one) => unitProfiles(one).length === 0)) {
      // The row is refused for that.
      if (special.length > LONGEST_SPECIAL) break;
      const descriptions = shown(option, 'profiles', 'profile').map((one) => Object.values(cellsOf(one)).join(' '));
      const name = nameOf(option);
      const { added, whole } = rulesFrom({ name, rules: rulesOf(option), descriptions }, special, this.find);
      special = joined(special, added.join(', '));
      if (!whole && !name.startsWith('+'))
        this.passedOver['any effect of the option% @ that the profile does not show'].push(
          added.length > 0 ? `${quote(name)} (in part)` : quote(name),
        );
    }
    // A mount's profile may have lost rules that the unit still links to.
    const bearer = options.findLast((one) => unitProfiles(one).length > 0) ?? selection;
    return joined(special, unmentioned(rulesOf(bearer), special).join(', '));
  }
}

function noFigures({ name }: Source, roster: XmlElement, reader: SelectionReader): InputError {
  const game = roster.attributes.gameSystemName;
  const found =
    reader.records.length > 0
      ? `${quote(reader.bare[0])} has no profile of figures`
      : `this seems to be a roster${game ? ` for ${quote(game)}` : ''}, but none of its units has a profile with De and Ne`;
  return new InputError(
    `${name}: ${found}. Only Kings of War rosters are read. Save it again with its profiles, or put the units and their figures in a sheet.`,
  );
}

/** The name that its owner gave it. A builder calls one that has none "New Roster", or the like. */
export function rosterName(source: Source): string | undefined {
  const name = parsedOnce(source, 'xml', () => readXml(source)).attributes.name;
  return /^\s*(new|unnamed|untitled) (roster|list)\W*\d*\W*$/i.test(name ?? '') ? undefined : name;
}

export function readBattleScribe(source: Source, headings: Headings, find: Finder): Sheet {
  if (source.text.split(/<(?:\w+:)?selection[\s/>]/).length - 1 > MOST_SELECTIONS)
    throw new InputError(`${source.name}: found more units and options than the limit of ${MOST_SELECTIONS}.`);
  const roster = parsedOnce(source, 'xml', () => readXml(source));
  checkGameName(source, roster.attributes.gameSystemName);
  const reader = new SelectionReader(find);
  for (const selection of forcesIn(roster).flatMap(chosenIn)) reader.read(selection);
  if (reader.records.length === 0 || reader.bare.length > 0) throw noFigures(source, roster, reader);
  const total = pointsOf(roster) ?? reader.points;
  return sheetOfRecords(source, reader.records, headings, 'name', [], {
    ...reader.passedOver,
    'its own total of @ points, which its units do not add up to':
      Math.abs(total - reader.points) > 0.01 ? [trimmed(total)] : [],
  });
}
