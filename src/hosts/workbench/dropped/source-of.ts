import { InputError } from '../../../base/input/error.js';
import { checkSize, checkTextSize, readFile } from '../../../base/input/file.js';
import { nameAsText } from '../../../base/input/file-name.js';
import { SeveralSheets } from '../../../base/input/formats/workbook.js';
import { MEGABYTE, type Source } from '../../../base/input/text.js';
import { MOST_BYTES } from '../work/work.js';
import { holdsAllScenarios, MOST_ALL_MEGABYTES } from './all-scenarios.js';
import { whichSheet } from './which-sheet.js';

/** A workbook's sheet, or a packed roster, is kept as its text and named so, since that is what a link holds. */
export async function sourceOf(file: File): Promise<Source> {
  const most = /\.json$/i.test(file.name) ? MOST_ALL_MEGABYTES : MOST_BYTES / MEGABYTE;
  checkSize(file.name, file.size, most);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(`${file.name}: cannot read it.`);
  });
  const sourceAt = (path: string): Source => {
    const name = path.replace(/[/\\\p{Cc}]/gu, '_').slice(-200);
    const read = readFile(name, new Uint8Array(bytes), most);
    if (!holdsAllScenarios(read)) checkTextSize(read, MOST_BYTES / MEGABYTE);
    return { name: nameAsText(name), text: read.text };
  };
  try {
    return sourceAt(file.name);
  } catch (error) {
    if (!(error instanceof SeveralSheets)) throw error;
    const sheet = await whichSheet(file.name, error.sheets);
    if (sheet === undefined) throw new InputError(`${file.name} was not opened, since no sheet was picked.`);
    return sourceAt(`${file.name}#${sheet}`);
  }
}
