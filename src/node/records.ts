import { dirname } from 'node:path';
import { check } from '../read/check.js';
import { type Document, readDocuments } from '../read/document.js';
import { FieldError, InputError, located } from '../read/error.js';
import { compile } from '../scenario/compile.js';
import { SettingError } from '../scenario/params.js';
import type { Rules } from '../scenario/rules.js';
import { Judge } from '../scoring/judge.js';
import { type CheckedRecord, recordSchema } from '../scoring/record.js';
import { findScenario, MOST_MEGABYTES, readSource } from './files.js';

function rulesFor({ scenario: name, params }: CheckedRecord, folder: string): Rules {
  try {
    const scenario = findScenario(name, folder);
    return compile(scenario, params, scenario.locate);
  } catch (error) {
    if (error instanceof SettingError) throw new FieldError(['params', error.param], error.problem);
    throw error instanceof InputError ? new FieldError(['scenario'], error.message) : error;
  }
}

/** Checks a record and sets it out. A scenario's path is taken from `folder`. */
export function judgeOf(value: unknown, folder: string, known = new Map<string, Rules>()): Judge {
  const record = check(recordSchema, value);
  const key = JSON.stringify([record.scenario, record.params]);
  const rules = known.get(key) ?? rulesFor(record, folder);
  known.set(key, rules);
  return new Judge(rules, record);
}

export interface FiledRecord {
  document: Document;
  /** Sets the record out and does some work on it. A fault in it is given its file and line. */
  judge<T>(work: (judge: Judge) => T): T;
}

export function readRecords(path: string): FiledRecord[] {
  const known = new Map<string, Rules>();
  return readDocuments(readSource(path, MOST_MEGABYTES.records)).map((document) => ({
    document,
    judge: (work) => located(document, () => work(judgeOf(document.value, dirname(path), known))),
  }));
}
