// Checks any file that we read, and finds all that is wrong with it.

import type * as z from 'zod';
import { formatOf, isArmyForge, mistaken } from '../../base/input/appearance.js';
import { faultsIn } from '../../base/input/check.js';
import { type Document, readDocuments } from '../../base/input/document.js';
import { InputError, listed, located } from '../../base/input/error.js';
import { MOST_FAULTS } from '../../base/input/faults.js';
import { checkTextSize } from '../../base/input/file.js';
import { isSheet } from '../../base/input/file-name.js';
import { withSlipsNamed } from '../../base/input/hidden-slips.js';
import { commandLineText } from '../../base/input/message.js';
import type { Source } from '../../base/input/text.js';
import { recordSchema } from '../../game/record/record.js';
import { warningsIn } from '../../game/scoring/warnings.js';
import { readCollection } from '../../game/table/terrain-file.js';
import { packSchema, readPack } from '../../rules/pack/pack-file.js';
import { withShared } from '../../rules/pack/sharing.js';
import { problemsIn } from '../../rules/scenario/problems.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { extended } from '../../rules/system/system-file.js';
import { systemSchema } from '../../rules/system/system-schema.js';
import { tryOut } from '../../sim/plan/prepare.js';
import { readSavedRun } from '../../sim/plan/saved-run.js';
import { readPointsTable } from '../../sim/study/points-table.js';
import { checksSchema, readChecks } from '../common/checks-file.js';
import { documentKind, sheetKind } from '../common/file-kind.js';
import { type Files, findScenarios, findSystem, MOST_MEGABYTES } from '../common/files.js';
import { packIn } from '../common/folders.js';
import { checkOptions } from '../common/options.js';
import { telling } from '../common/passed-over.js';
import { planOf } from '../common/plan.js';
import { judgeOf } from '../common/records.js';
import { readResults } from '../common/results-file/events.js';
import { assumedText, doubtsText } from '../common/results-file/reading-text.js';
import { GAME } from '../common/simulation-options.js';
import { type ArmyVerdict, validateArmy } from './army.js';
import { errorsOf } from './errors.js';
import { validateLayout } from './layout.js';
import { packWarnings } from './pack.js';

export interface Validation {
  file: string;
  /** What it was taken for. */
  kind: string;
  errors: string[];
  warnings: string[];
  /** How results with no errors were read. */
  reading?: string;
  /** What an army with no errors became. */
  army?: ArmyVerdict['army'];
}

type Verdict = Partial<Validation> & Pick<Validation, 'kind' | 'errors'>;

function validateSheet(files: Files, source: Source, systemName?: string): Verdict {
  const { kind, ruleset } = sheetKind(source);
  if (kind === 'results') {
    const verdict: Verdict = { kind: 'results', errors: [] };
    verdict.errors = errorsOf(() => {
      const [reading] = readResults(source).readings;
      verdict.warnings = doubtsText(reading).map((doubt) => `${source.name}: ${commandLineText(doubt)}`);
      [verdict.reading] = assumedText(reading).map(commandLineText);
    });
    return verdict;
  }
  checkTextSize(source, MOST_MEGABYTES.sheet);
  if (kind === 'points')
    return { kind: 'a table of tournament points', errors: errorsOf(() => readPointsTable(source)) };
  if (kind === 'layout') return validateLayout(files, source, systemName);
  if (kind === 'terrain') return { kind: 'a terrain collection', errors: errorsOf(() => readCollection(source)) };
  return validateArmy(files, source, systemName, ruleset);
}

/** Every fault that a schema finds, or else whatever reading it in full does. */
function checked(
  document: Document,
  schema: z.ZodType,
  read: () => unknown,
  valueIn = (one: Document) => one.value,
): string[] {
  const faultsOf = (one: Document): string[] =>
    faultsIn(schema, valueIn(one)).map((fault) => `${one.locate(fault.path)}: ${fault.message}`);
  const faults = withSlipsNamed(document, faultsOf(document), faultsOf);
  return faults.length > 0 ? faults : errorsOf(read);
}

function validateDocuments(files: Files, source: Source, documents: readonly Document[], systemName?: string): Verdict {
  const [document] = documents;
  const { folder, base } = files.paths.parse(source.name);
  const kind = documentKind(base, document.value);
  if (kind && kind !== 'record') checkTextSize(source, MOST_MEGABYTES[kind === 'run' ? 'saved' : 'scenario']);
  if (kind === 'pack') {
    const warnings: string[] = [];
    const errors = checked(document, packSchema, () => warnings.push(...packWarnings(files, readPack(source))));
    return { kind: 'a pack', errors, warnings };
  }
  if (kind === 'system') {
    const whole = (one: Document) => located(one, () => extended(one.value, (id) => files.catalogue.parent(id))).value;
    return { kind: 'a system', errors: checked(document, systemSchema, () => findSystem(files, source.name), whole) };
  }
  if (kind === 'run') return { kind: 'a saved run', errors: errorsOf(() => readSavedRun(source)) };
  if (kind === 'checks') return { kind: 'checks', errors: checked(document, checksSchema, () => readChecks(source)) };
  if (kind === 'record') {
    const known = new Map<string, Rules>();
    const errors: string[] = [];
    for (const one of documents) {
      const judge = () => located(one, () => judgeOf(files, one.value, folder, known).finish());
      if (errors.push(...checked(one, recordSchema, judge)) >= MOST_FAULTS) break;
    }
    return {
      kind: documents.length > 1 ? `${documents.length} game records` : 'a game record',
      errors: errors.slice(0, MOST_FAULTS),
    };
  }
  if (kind === 'layout') return validateLayout(files, source, systemName);
  if (!kind) {
    const keys = listed(['scoring', 'extends', 'pieces', 'expect', 'terrain']);
    const seems = formatOf(source);
    if (seems) throw mistaken(source, seems, `a sheet, or a file with one of the keys ${keys}`);
    throw new InputError(`${source.name}: found none of the keys ${keys}, so it is no file of ours.`);
  }
  const systemOf = (name: string) => findSystem(files, name, folder);
  const pack = packIn(files, folder);
  const whole = withShared(document, pack, systemOf);
  const { problems, scenario } = problemsIn(document, systemOf, pack);
  if (!scenario) return { kind: 'a scenario', errors: problems };
  const warnings: string[] = [];
  const errors = errorsOf(() => {
    const found = warningsIn(scenario, whole.locate);
    warnings.push(...found.map((warning) => `${whole.locate(warning.path)}: ${warning.message}`));
    // It starts as a run does, so that an army or a table that cannot fit is refused here too.
    tryOut(planOf(files, checkOptions(GAME, {}), findScenarios(files, [source.name])));
  });
  return { kind: 'a scenario', errors, warnings };
}

/** `system` says which system an army is for, where its columns do not. */
export function validateFile(given: Files, file: string, system?: string): Validation {
  const passedOver: string[] = [];
  const files = telling(given, (line) => passedOver.push(line));
  const validation: Validation = { file, kind: 'a file', errors: [], warnings: [] };
  const unread = errorsOf(() => {
    const kind = isSheet(file) ? 'results' : /\.rosz?$/i.test(file) ? 'sheet' : 'records';
    const source = files.read(file, MOST_MEGABYTES[kind]);
    // YAML may start with "<<", but with no tag.
    const sheet =
      kind !== 'records' || /^\s*<[^<]/.test(source.text) || (!/\.ya?ml$/i.test(file) && isArmyForge(source));
    if (sheet) checkTextSize(source, MOST_MEGABYTES.results);
    Object.assign(
      validation,
      sheet ? validateSheet(files, source, system) : validateDocuments(files, source, readDocuments(source), system),
    );
  });
  return {
    ...validation,
    errors: [...unread, ...validation.errors],
    warnings: [...validation.warnings, ...passedOver],
  };
}
