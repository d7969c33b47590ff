// Checks a layout, and holds it against the usual table of its system, or else against the largest of ours.
import type { Source } from '../../base/input/text.js';
import { piecesOffTable, readLayout } from '../../game/table/terrain-file.js';
import { bareRules } from '../../rules/system/system-file.js';
import { type Files, findSystem } from '../common/files.js';
import { errorsOf } from './errors.js';

const ADVICE =
  'A run refuses it, unless --set width and --set depth make the table larger. If its figures are not inches, put the unit in the headings, as in "x (mm)".';

export function validateLayout(files: Files, source: Source, systemName?: string) {
  const warnings: string[] = [];
  const errors = errorsOf(() => {
    const layout = readLayout(source);
    const [[first, ...more]] = (systemName === undefined ? files.catalogue.systemIds : [systemName])
      .map((name) => piecesOffTable(layout, bareRules(findSystem(files, name)).table))
      .sort((p, q) => p.length - q.length);
    if (first)
      warnings.push(`${source.name}: ${first}${more.length > 0 ? ` So too for ${more.length} more.` : ''} ${ADVICE}`);
  });
  return { kind: 'a layout', errors, warnings };
}
