import { InputError } from '../../base/input/error.js';
import { message } from '../../base/input/message.js';
import type { Answer } from '../../render/report.js';
import type { Lab } from '../../sim/study/lab.js';
import type { Prepared } from '../common/command.js';
import type { Files } from '../common/files.js';
import type { Checked } from '../common/options.js';
import { hasVariant, prepareWithVariant } from '../common/variant.js';
import type { WITH_VARIANT } from '../common/variant-options.js';
import { type CompareResult, compareAnswer } from './report.js';
import { compare } from './study.js';

export function prepare(options: Checked<typeof WITH_VARIANT>, files: Files): Prepared {
  if (!hasVariant(options))
    throw new InputError(
      message`There is nothing to compare it with. Name a second scenario, or give ${{ option: 'with', placeholder: 'name=value' }}.`,
    );
  return prepareWithVariant(options, files);
}

export async function answer(lab: Lab): Promise<Answer<CompareResult>> {
  return compareAnswer(lab, await compare(lab));
}

export function reports(): string[] {
  return ['compare.csv'];
}
