// Makes one slip at a time in a built-in file, and hears what the readers say of it.
import { readdirSync, readFileSync } from 'node:fs';
import { CST, Parser } from 'yaml';
import { InputError } from '../../src/base/input/error.js';
import { catalogue } from '../../src/hosts/node/files.js';
import { readPack } from '../../src/rules/pack/pack-file.js';

const FOLDER = new URL('../../scenarios/', import.meta.url);
const textOf = (path: string): string => readFileSync(new URL(path, FOLDER), 'utf8');

export interface Slip {
  path: string;
  kind: string;
  line: number;
  text: string;
}

function tokensIn(node: unknown): CST.SourceToken[] {
  if (typeof node !== 'object' || node === null) return [];
  return [...('source' in node ? [node as CST.SourceToken] : []), ...Object.values(node).flatMap(tokensIn)];
}

/** For a token: each kind of slip, with how many characters it takes from the token's start, and what it puts there. */
function waysToSpoil({ type, source, offset }: CST.SourceToken, text: string): [string, number, string][] {
  if (type === 'comma') return /^,\s*[}\]]/.test(text.slice(offset)) ? [] : [['comma', 1, '']];
  if (type === 'seq-item-ind')
    return [
      ['dash: a space in its place', 1, ' '],
      ['dash: deleted', 1, ''],
      ['dash: deleted with its space', 2, ''],
      ['dash: no space after it', 2, '-'],
    ];
  if (/^flow-(map|seq)-/.test(type)) return [['other: bracket', 1, '']];
  if (type === 'map-value-ind') return [['other: no colon', 1, '']];
  if (/(about|name|rule): $/.test(text.slice(Math.max(0, offset - 7), offset)) && CST.isScalar({ type } as CST.Token))
    return [...source.matchAll(/(?<=\w) /g)]
      .slice(0, /^["'>|]/.test(source) ? 0 : 3)
      .map(({ index }) => ['other: colon in a text', index, `${source.slice(0, index)}:`]);
  return [];
}

function slipsOf(path: string): Slip[] {
  const text = textOf(path);
  const lines = text.split('\n');
  const marks = tokensIn([...new Parser().parse(text)]).flatMap((token) =>
    waysToSpoil(token, text).map(([kind, length, by]) => ({
      kind,
      line: text.slice(0, token.offset).split('\n').length,
      text: text.slice(0, token.offset) + by + text.slice(token.offset + length),
    })),
  );
  const whole = lines.flatMap((line, k) => {
    if (!/^\s*[^\s#]/.test(line)) return [];
    const moved = [` ${line}`, `  ${line}`, line.replace(/^ /, ''), line.replace(/^ {2}/, '')];
    const spoilt = [
      ...moved.filter((one) => one !== line).map((one) => ['other: indent', one]),
      ...(/^ *\w+: [^>]/.test(line) ? [['other: line twice', `${line}\n${line}`]] : []),
      ...(/^ *\w+:/.test(line) ? [['other: misspelt key', line.replace(':', 'q:')]] : []),
    ];
    return spoilt.map(([kind, one]) => ({ kind, line: k + 1, text: lines.with(k, one).join('\n') }));
  });
  return [...marks, ...whole].map((slip) => ({ path, ...slip }));
}

export function everySlip(): Slip[] {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  return paths
    .filter((path) => /\/.*\.yaml$/.test(path))
    .sort()
    .flatMap(slipsOf);
}

function read({ path, text }: Slip): unknown {
  const [folder, pack] = path.split('/');
  const source = { name: 'typed.yaml', text };
  if (path.endsWith('/system.yaml')) {
    // A user's system may not have the id of one of ours.
    const renamed = { ...source, text: text.replace(/^id: /m, 'id: my-') };
    return catalogue().readSystem(renamed, (name) => ({ name, text: textOf(`${folder}/${name}`) }));
  }
  if (!path.endsWith('/pack.yaml'))
    return catalogue().read(source, undefined, folder === 'packs' ? catalogue().pack(pack) : undefined);
  const shared = readPack(source);
  return catalogue()
    .scenarioIds(pack)
    .filter((id) => catalogue().packOf(id) === pack)
    .map((id) => catalogue().read({ name: id, text: textOf(`packs/${pack}/${id}.yaml`) }, undefined, shared));
}

/** Nothing, if the file is still a sound one. */
export function messageFor(slip: Slip): string | undefined {
  try {
    read(slip);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** The mark that a message says is missing. */
export const blamed = (message: string): string | undefined =>
  /^[^ ]+ (?:a (comma|dash) is missing|a space is missing after the (dash))/.exec(message)?.slice(1).join('');

export const namesSlip = ({ kind, line }: Slip, message: string): boolean =>
  message.startsWith(`typed.yaml:${line}:`) &&
  blamed(message) === kind.split(':')[0] &&
  message.includes('a space is missing') === kind.includes('no space');
