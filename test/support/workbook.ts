// Small workbooks, written out by hand.
import { strToU8, zipSync } from 'fflate';

export const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

function cell(value) {
  if (value === '' || Number.isFinite(Number(value))) return `<c><v>${value}</v></c>`;
  return `<c t="inlineStr"><is><t>${value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
}

const LINK = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const link = (id, type, target) => `<Relationship Id="${id}" Type="${LINK}/${type}" Target="${target}"/>`;

/**
 * Each sheet is a list of rows, or else the XML of its rows. One whose name starts with a dot is hidden. Every sheet has the
 * `merged` ranges, and the parts lie in `folder`.
 */
export function workbook(sheets, { merged = [], folder = 'xl/', more = {} } = {}) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const xml = (rows) =>
    Array.isArray(rows) ? rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('') : rows;
  const merges = `<mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`;
  return zipped({
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships>${link('book', 'officeDocument', `${folder}workbook.xml`)}</Relationships>`,
    [`${folder}workbook.xml`]: `<workbook><sheets>${each((name, k) => `<sheet name="${name}" sheetId="${k + 1}" r:id="s${k}"${name[0] === '.' ? ' state="hidden"' : ''}/>`)}</sheets></workbook>`,
    [`${folder}_rels/workbook.xml.rels`]: `<Relationships>${each((_, k) => link(`s${k}`, 'worksheet', `/${folder}${k}.xml`))}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, k) => [
        `${folder}${k}.xml`,
        `<worksheet><sheetData>${xml(rows)}</sheetData>${merges}</worksheet>`,
      ]),
    ),
    ...more,
  });
}
