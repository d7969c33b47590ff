// A place in a scenario's file, for those who never see the file: "the radius of hill" for zones.hill.circle.radius.

import { listed, own, type Path } from '../../base/input/error.js';
import type { Param } from '../../rules/scenario/params.js';
import { paramLabel, paramWords } from './names.js';

/** For the keys that do not read as they are written. One with no words only holds the others. */
const KEYS: Readonly<Record<string, string>> = {
  about: 'summary',
  apart: 'gap between markers',
  at: 'place',
  box: '',
  by_round: 'last round',
  circle: '',
  default: '',
  edge_gap: 'gap from the edge',
  enter: 'way in',
  from_round: 'first round',
  from_turn: 'first turn',
  hold: 'worth',
  if: 'condition',
  lose_last: 'loss that ends the game',
  marker: '',
  max: 'highest value',
  min: 'lowest value',
  on: 'place',
  polygon: 'corners',
  revealed_by_turns_from: 'turning up',
  when: 'timing',
  win_if: 'test for a win',
  within: 'range',
  x: 'place across the table',
  y: 'place along the table',
};

const SECTIONS: Readonly<Record<string, string>> = {
  about: 'summary',
  endings: 'ending',
  max: 'top score',
  params: 'parameters',
  setup: 'set-up',
};

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);

/** The zones of an award, however it lists them. */
function zonesIn({ hold, count }: Record<string, unknown>): string {
  const given = hold ?? count ?? [];
  return listed(
    typeof given === 'object' && !Array.isArray(given) ? Object.keys(given) : [given].flat().map(String),
    'and',
  );
}

/** One entry of a section. The file may have any fault, so nothing in it is taken on trust. */
function entryWords(file: Record<string, unknown>, section: string, key: string | number): string | undefined {
  const entry = Object(Object(file[section])[key]);
  const side = (id: unknown): string => {
    const name = textOf(Object(Object(file.sides)[String(id)]).name);
    return name ? `the ${name}` : id === 'a' || id === 'b' ? `side ${id}` : `the ${id} player`;
  };
  const number = Number(key) + 1;
  if (section === 'params') {
    const about = textOf(entry.about);
    return `"${about ? paramLabel({ name: String(key), about }) : key}"`;
  }
  if (['zones', 'tokens', 'sets', 'objects', 'counters'].includes(section)) return String(key);
  if (section === 'sides') return side(key);
  if (section === 'deployment') return `the deployment zone of ${side(key)}`;
  if (typeof key !== 'number') return undefined;
  if (section === 'reserves') return textOf(entry.side) ? `the reserves of ${side(entry.side)}` : 'the reserves';
  if (section === 'terrain')
    return `terrain piece ${number} (${textOf(entry.name) ?? textOf(entry.kind) ?? 'unnamed'})`;
  if (section === 'setup') return textOf(entry.place ?? entry.draft ?? entry.roll) ?? `step ${number} of the set-up`;
  if (section !== 'scoring') return `${section.replace(/s$/, '')} ${number}`;
  const paidFor = textOf(entry.name) ?? textOf(zonesIn(entry));
  return paidFor ? `the scoring for ${paidFor}` : `award ${number}`;
}

export function fieldWords(file: unknown, path: Path): string {
  const [section, key] = [String(path[0]), path[1]];
  const entry = key === undefined ? undefined : entryWords(Object(file), section, key);
  const whole = entry ?? `the ${own(SECTIONS, section) ?? paramWords(section)}`;
  const within = path.slice(entry ? 2 : 1).filter((one) => typeof one === 'string');
  // What follows an award's "hold" is a zone's name, and no key.
  const [part] = (within[0] === 'hold' || within[0] === 'count' ? within.slice(0, 1) : within)
    .map((one) => (section === 'scoring' && one === 'count' ? KEYS.hold : (own(KEYS, one) ?? paramWords(one))))
    .filter(Boolean)
    .slice(-1);
  return part ? `the ${part} ${entry ? 'of' : 'in'} ${whole}`.replace(' of the scoring', ' in the scoring') : whole;
}

/** Gives parameters their sliders' labels. A name of one plain word is left, unless it stands as a name. */
export function withLabels(message: string, params: readonly Pick<Param, 'name' | 'about'>[]): string {
  return message.replace(/(?<![\w./-])("?)(\w+)\1(?![\w/-]|\.\w)(=?)/g, (whole, quoted, name, equals, at) => {
    const param = params.find((one) => one.name === name);
    const isName = quoted || equals || name.includes('_') || (at === 0 && message[whole.length] === ':');
    return param && isName ? `"${paramLabel(param)}"${equals && ' at '}` : whole;
  });
}
