import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../base/input/error.js';
import type { Journal } from '../../../sim/play/journal.js';
import { diskProblem, type HeldFolder } from '../disk.js';
import { BUILD, type Build, nameOf } from '../package.js';
import { checksummed, readChecksummed } from './checksummed.js';

export const CHECKPOINT = 'checkpoint.json';
const LEAST_INTERVAL = 1000;
/** A run that had played for longer than this is not thrown away unasked. */
const WORTH_KEEPING = 60_000;

interface Saved {
  inputs: string;
  milliseconds: number;
  journal: Journal;
}

/** Keeps a run's journal on disk, so that even a killed run can be resumed. */
export class Checkpoint {
  readonly journal: Journal = {};
  private readonly path: string;
  private readonly started: number;
  private due = 0;
  private warned = false;

  /** `inputs` names all that the games depend on. */
  constructor(
    private readonly folder: HeldFolder,
    private readonly inputs: string,
    resume: boolean,
    private readonly onWarning?: (message: string) => void,
  ) {
    this.path = join(folder.path, CHECKPOINT);
    this.started = performance.now();
    const saved = this.read(resume);
    if (resume && !saved) onWarning?.(`There is no checkpoint in ${folder.path}, so this starts from the first game.`);
    if (!saved) return;
    const { build } = saved;
    // Another version may have this engine and yet other built-in scenarios.
    if (build.engine !== BUILD.engine || (build.version !== BUILD.version && !(resume && saved.inputs === inputs))) {
      throw new InputError(
        `${this.path}: version ${nameOf(build)} left this run unfinished, and this is ${nameOf(BUILD)}. Finish it with version ${nameOf(build)} and --resume, choose another --out, or delete this file.`,
      );
    }
    if (resume && saved.inputs !== inputs) {
      throw new InputError(
        `${this.path}: the scenarios, armies or options have changed since that run, so it cannot be resumed. Put them back, or leave out --resume.`,
      );
    }
    if (!resume && saved.milliseconds > WORTH_KEEPING) {
      throw new InputError(
        `${this.path}: a long run here is unfinished. Finish it with --resume, choose another --out, or delete this file.`,
      );
    }
    if (!resume) return;
    this.journal = saved.journal;
    this.started -= saved.milliseconds;
  }

  private read(needed: boolean): (Saved & { build: Build }) | undefined {
    try {
      return existsSync(this.path) ? readChecksummed<Saved>(this.path) : undefined;
    } catch (error) {
      if (needed) throw error;
      return undefined;
    }
  }

  /** A failure here is no reason to stop playing, but the loss of the folder is. */
  save(): void {
    this.folder.check();
    const start = performance.now();
    const draft = join(this.folder.staging, CHECKPOINT);
    try {
      const file = openSync(draft, 'w');
      try {
        writeFileSync(
          file,
          checksummed({ inputs: this.inputs, milliseconds: Math.round(start - this.started), journal: this.journal }),
        );
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      renameSync(draft, this.path);
    } catch (error) {
      this.folder.check();
      rmSync(draft, { force: true });
      if (!this.warned)
        this.onWarning?.((diskProblem(`${this.path}: cannot save the checkpoint`, error) as Error).message);
      this.warned = true;
    }
    // Saving takes a hundredth of the time at most, and a long run need not save every second.
    const now = performance.now();
    this.due = now + Math.max(LEAST_INTERVAL, 100 * (now - start), Math.min(30_000, (now - this.started) / 5));
  }

  saveIfDue(): void {
    if (performance.now() >= this.due) this.save();
    else this.folder.check();
  }

  discard(): void {
    this.folder.check();
    // A killed run of an earlier version may have left its draft beside the checkpoint.
    for (const path of [this.path, `${this.path}.new`]) rmSync(path, { force: true });
  }
}
