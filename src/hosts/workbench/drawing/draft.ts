// A scenario's file as plain data that may be changed, and the text that then says the same.
import { readDocument } from '../../../base/input/document.js';
import { own } from '../../../base/input/error.js';
import { rewritten } from '../../../base/input/rewrite.js';
import { unusedParams } from '../../../game/scoring/warnings.js';
import type { Loaded } from '../../../rules/scenario/catalogue.js';
import type { Expression } from '../../../rules/scenario/expression.js';
import { type AwardEntry, type ParamEntry, type ScenarioFile, scenarioSchema } from '../../../rules/scenario/schema.js';
import { PLAYERS } from '../../../rules/scenario/vocabulary.js';
import type { SystemFile } from '../../../rules/system/system-schema.js';
import { completeLabels, PARAMS, type ParamKind, playerWords, prefixOf } from './params.js';

/** A file must have an award, so this stands in until something scores. */
export const NO_SCORING: AwardEntry = { when: 'game-end', points: 0 };

const isStandIn = (award: AwardEntry): boolean => JSON.stringify(award) === JSON.stringify(NO_SCORING);
export const isBlank = ({ scoring, tiebreaks, endings }: ScenarioFile): boolean =>
  scoring.every(isStandIn) && !tiebreaks && !endings;

/** The first of a name, and that name with 2, 3 and so on, that is not taken. */
export function freeName(name: string, taken: readonly string[], gap: string): string {
  const candidates = Array.from({ length: taken.length + 1 }, (_, k) => (k === 0 ? name : `${name}${gap}${k + 1}`));
  return candidates.find((one) => !taken.includes(one)) as string;
}

export const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** The same entries in the same order, with one under another key. */
export function withKey<T>(entries: Record<string, T>, from: string, to: string): Record<string, T> {
  return Object.fromEntries(Object.entries(entries).map(([key, value]) => [key === from ? to : key, value]));
}

/** Of zones, sets and set-up steps. */
export function namesIn({ zones = {}, sets = {}, setup = [] }: ScenarioFile): string[] {
  const steps = setup.map((step) => ('place' in step ? step.place : 'draft' in step ? step.draft : step.roll));
  return [...Object.keys(zones), ...Object.keys(sets), ...steps];
}

export class Draft {
  file: ScenarioFile;
  readonly system: SystemFile;

  constructor(private readonly scenario: Loaded) {
    // As it is written: the checked file has its keys in another order, and its system by id.
    this.file = copyOf(readDocument({ name: '', text: scenario.text }).value) as ScenarioFile;
    this.system = scenario.system;
  }

  get names(): string[] {
    return namesIn(this.file);
  }

  freeParam(name: string): string {
    const { params, counters } = this.file;
    return freeName(name, [...Object.keys({ ...params, ...this.system.params, ...counters }), ...this.names], '_');
  }

  isParam(written: unknown): written is string {
    return typeof written === 'string' && own({ ...this.system.params, ...this.file.params }, written) !== undefined;
  }

  /** Adds a parameter, so that the figure has a slider and can be tuned. Returns its name. */
  declare(owner: string, kind: ParamKind, value: Expression, ending = ''): string {
    const entry = { ...PARAMS[kind], default: value, about: PARAMS[kind].about(owner) };
    return this.declareAs(prefixOf(owner) + kind + ending, entry);
  }

  declareAs(wanted: string, { type, default: value, about, ...rest }: ParamEntry): string {
    const name = this.freeParam(wanted);
    this.file.params = { ...this.file.params, [name]: { type, default: value, ...rest, about } };
    return name;
  }

  setDefault(name: string, value: Expression): void {
    const entry = own(this.file.params, name);
    this.file.params = {
      ...this.file.params,
      [name]: typeof entry === 'object' ? { ...entry, default: value } : value,
    };
  }

  /** What to write for a figure that now has a value: the parameter that was there, or a new one. */
  figure(owner: string, kind: ParamKind, written: unknown, value: Expression): string {
    if (!this.isParam(written)) return this.declare(owner, kind, value);
    this.setDefault(written, value);
    return written;
  }

  /** The top score is worked out by hand, so it goes when the ways of scoring change. Balancing sets its own. */
  forgetTopScore(): void {
    if (!this.file.balance) delete this.file.max;
  }

  /** Parameters that the change has left unused go with it, and so do rulings that were about nothing else. */
  private tidy(): void {
    const { file, system } = this;
    const idle = unusedParams(this.scenario);
    for (
      let name: string | undefined = '';
      name !== undefined;
      name = unusedParams({ file, system }).find((one) => !idle.includes(one))
    ) {
      const gone = name;
      delete file.params?.[gone];
      file.rulings = file.rulings?.flatMap((ruling) => {
        const params = ruling.params?.filter((one) => one !== gone);
        const trials = ruling.try?.filter((trial) => !Object.hasOwn(trial, gone));
        if (params?.length === 0 && ruling.params?.length) return [];
        return { ...ruling, params, try: trials?.length === 0 && ruling.try?.length ? undefined : trials };
      });
    }
    const awards = file.scoring.filter((award) => !isStandIn(award));
    file.scoring = awards.length > 0 ? awards : [NO_SCORING];
    completeLabels(file, [...this.names, ...[...PLAYERS, undefined].map((player) => playerWords(file, player))]);
  }

  get text(): string {
    this.tidy();
    const isEmpty = (value: unknown): boolean => value instanceof Object && Object.keys(copyOf(value)).length === 0;
    const sections = (Object.keys(scenarioSchema.shape) as (keyof ScenarioFile)[])
      .filter((key) => !isEmpty(this.file[key]) || isEmpty(this.scenario.file[key]))
      .map((key) => [key, this.file[key]]);
    return rewritten(this.scenario.text, Object.fromEntries(sections));
  }
}
