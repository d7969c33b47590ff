import { InputError } from '../../../base/input/error.js';
import { checkSize, checkTextSize, isWorkbook, readFile } from '../../../base/input/file.js';
import { isSheet, nameAsText, SeveralParts } from '../../../base/input/file-name.js';
import { readWorkbook } from '../../../base/input/formats/workbook.js';
import { chosenRows } from '../../../base/input/sheets/lines.js';
import { MEGABYTE, type Source } from '../../../base/input/text.js';
import { readLayout } from '../../../game/table/terrain-file.js';
import { tried } from '../work/reading.js';
import { MOST_BYTES } from '../work/work.js';
import { holdsAllScenarios, MOST_ALL_MEGABYTES } from './all-scenarios.js';
import { whichPart } from './which-part.js';

/** A workbook's sheet, one map of several, or a packed roster, is kept as its text and named so, since that is what a link holds. */
export async function sourceOf(file: File): Promise<Source> {
  const most = /\.json$/i.test(file.name) ? MOST_ALL_MEGABYTES : MOST_BYTES / MEGABYTE;
  checkSize(file.name, file.size, most);
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => {
      throw new InputError(`${file.name}: cannot read it.`);
    }),
  );
  const read = async (path: string): Promise<Source> => {
    const whole = await (isWorkbook(path, bytes) ? readWorkbook : readFile)(path, bytes, most);
    if (!holdsAllScenarios(whole)) checkTextSize(whole, MOST_BYTES / MEGABYTE);
    const source = chosenRows(whole);
    const asLayout = isSheet(path) && tried(() => readLayout(source));
    if (asLayout instanceof SeveralParts) throw asLayout;
    return {
      name: nameAsText(path)
        .replace(/\p{Cc}/gu, '_')
        .slice(-200),
      text: source.text,
    };
  };
  const readOrAsk = (path: string): Promise<Source> =>
    read(path).catch(async (error) => {
      if (!(error instanceof SeveralParts)) throw error;
      const part = await whichPart(file.name, error);
      if (part === undefined) throw new InputError(`${file.name} was not opened, since no ${error.noun} was picked.`);
      return readOrAsk(error.pathOf(part));
    });
  return readOrAsk(file.name.replace(/[/\\]/g, '_'));
}
