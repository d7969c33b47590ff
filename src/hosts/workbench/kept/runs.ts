// A study's run, finished or not, as the browser keeps it.
import type { Answer, Report, Section } from '../../../render/report.js';
import type { Journal } from '../../../sim/play/journal.js';
import type { Filling } from '../work/forms.js';
import type { Invocation } from '../work/invocation.js';
import type { Work } from '../work/work.js';

type DrawnSection = Omit<Section, 'pictures' | 'replay'> & { pictures?: string[]; replay?: string };

/** An answer with its pictures drawn, which is plain data and needs no games to be shown again. */
type KeptAnswer = Omit<Answer, 'report'> & { report: Omit<Report, 'sections'> & { sections: DrawnSection[] } };

export interface Run {
  format: 1;
  id: string;
  started: number;
  /** What was asked, in a few words. */
  title: string;
  /** In words, all else that may tell it from another run. Older runs lack it. */
  details?: string[];
  /** What it was asked of. */
  work: Work;
  entry: string;
  invocation: Invocation;
  /** The forms as they were filled in, and a fingerprint of each thing that the answer depends on. Older runs lack both. */
  forms?: Filling;
  inputs?: Record<string, string>;
  /** When it went into the bin. */
  binned?: number;
  /** Until it is finished: its games so far, and the engine that played them. */
  unfinished?: { journal: Journal; engine: string; played: number };
  answer?: KeptAnswer;
}

export function keptAnswer({ report, ...rest }: Answer): KeptAnswer {
  const sections = report.sections.map(({ replayed: _, ...section }) => ({
    ...section,
    pictures: section.pictures?.map((picture) => picture()),
    replay: section.replay?.(),
  }));
  return { ...rest, report: { ...report, sections } };
}

export function answerFrom({ report, ...rest }: KeptAnswer): Answer {
  const sections = report.sections.map(({ pictures, replay, ...section }) => ({
    ...section,
    pictures: pictures?.map((picture) => () => picture),
    replay: replay === undefined ? undefined : () => replay,
  }));
  return { ...rest, report: { ...report, sections } };
}
