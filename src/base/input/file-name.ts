// What a file's name says of it.
import { InputError, listed, quote } from './error.js';
import { shellWord } from './shell.js';

export const WORKBOOK_ENDING = /\.xls[xm]$/i;
const MOST_NAMED = 24;

/** "event.xlsx#Round 1" is a sheet of a workbook, and "maps.csv#map=2" is the rows that have 2 under "map". */
export function partsOfPath(path: string): { file: string; sheet?: string; rows?: [heading: string, value: string] } {
  const [, whole = path, heading, value] =
    /^(.*?\.(?:csv|tsv|txt|xls[xm](?:#[^/\\]+?)?))#([^/\\#=]+)=([^/\\]+)$/is.exec(path) ?? [];
  const [, file = whole, sheet] = /^(.*?\.xls[xm])#([^/\\]+)$/is.exec(whole) ?? [];
  return { file, sheet, ...(heading && { rows: [heading, value] }) };
}

const pathOfPart = (path: string, part: string): string => `${path}#${part.replace(/[/\\]/g, ' ')}`;

/** A file holds several sheets or maps, and none was named. */
export class SeveralParts extends InputError {
  /** `prefix` stands between the # and a part's name. */
  constructor(
    private readonly path: string,
    readonly noun: string,
    readonly parts: readonly string[],
    private readonly prefix = '',
  ) {
    const names = listed(parts.slice(0, MOST_NAMED).map(quote), 'and');
    const example = shellWord(pathOfPart(path, prefix + parts[0]));
    super(`${path}: found ${parts.length} ${noun}s, ${names}. Name one after a #, as in ${example}.`);
  }

  pathOf(part: string): string {
    return pathOfPart(this.path, this.prefix + part);
  }
}

/** What a file's text would be called if it were saved: "event.xlsx#Round 1" is "event Round 1.csv". */
export function nameAsText(path: string): string {
  const { file, sheet, rows } = partsOfPath(path);
  const parts = [sheet, rows?.[1]].map((part) => (part ? ` ${part}` : '')).join('');
  return file
    .replace(WORKBOOK_ENDING, '.csv')
    .replace(/\.rosz$/i, '.ros')
    .replace(/\.\w+$/, (ending) => parts + ending);
}

/** Whether it is named as rows and columns are, and not as YAML or JSON. */
export function isSheet(path: string): boolean {
  return /\.(csv|tsv|txt)$/i.test(nameAsText(path));
}
