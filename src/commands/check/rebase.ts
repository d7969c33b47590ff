// Carries a baseline's systems over to today's built-in ones, so that only the user's own changes count as drift.
import { readDocument } from '../../base/input/document.js';
import { InputError, own } from '../../base/input/error.js';
import type { Source } from '../../base/input/text.js';
import type { Unit } from '../../rules/army/unit.js';
import { statsAdded, withDefaults } from '../../rules/system/stat-block.js';
import { builtInBehind, isGroup, readSystem, rosterWith, type System } from '../../rules/system/system-file.js';
import { canonical } from '../../sim/plan/canonical.js';
import type { Arm } from '../../sim/plan/plan.js';
import type { SavedRun } from '../../sim/plan/saved-run.js';
import { type Files, type Found, MOST_MEGABYTES } from '../common/files.js';

/** One part of a system, as each of five versions has it. */
interface Versions<T> {
  /** The built-in one when the baseline was run, and today. */
  oursThen: T;
  oursNow: T;
  saved: T;
  /** The user's current files, laid over each of those built-in ones. */
  filesThen?: T;
  filesNow: T;
}

function each<T, U>(versions: Versions<T>, part: (version: T) => U): Versions<U> {
  const entries = Object.entries(versions).map(([name, version]) => [name, version && part(version)]);
  return Object.fromEntries(entries);
}

/** What the files that the baseline was run from would come to today. */
function carriedOver(versions: Versions<unknown>): unknown {
  const { oursThen, oursNow, saved, filesThen, filesNow } = versions;
  const groups = [filesNow, oursNow].filter(isGroup);
  if (isGroup(saved) && groups.length > 0) {
    const entries = Object.keys(Object.assign({}, ...groups, saved)).map((key) => [
      key,
      carriedOver(each(versions, (version) => (isGroup(version) ? own(version, key) : undefined))),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  // Files that still give what was saved are unchanged here, be it by a `like` row or a figure that repeated ours.
  if (saved !== undefined && canonical(saved) === canonical(filesThen)) return filesNow;
  return canonical(saved) === canonical(oursThen) ? oursNow : saved;
}

/** Units by name, and by which of that name each is. */
function keyed({ roster }: System): Record<string, Unit> {
  return Object.fromEntries(
    roster.map((unit, k) => [
      `${unit.name.toLowerCase()} ${roster.slice(0, k).filter(({ name }) => name === unit.name).length}`,
      unit,
    ]),
  );
}

/** Up to 0.2.0 a profile had no list of weapons. A saved one takes the list that its unchanged row gives now. */
function withWeaponLists(saved: System, reread?: System): System {
  const rows = new Map(reread?.roster.map(({ name, profile }) => [name, profile]));
  const roster = saved.roster.map((unit) => {
    const profile = rows.get(unit.name);
    const unchanged = canonical({ ...profile, weapons: undefined }) === canonical(unit.profile);
    return unchanged ? { ...unit, profile } : unit;
  });
  return { ...saved, roster };
}

/** What the user's current files would have come to on an earlier built-in system. Nothing if they need a later one. */
function readOn(earlier: System, files: Files, systemPath?: string, rosterPath?: string): System | undefined {
  const { paths } = files;
  const open = (path: string): Source => ({ ...files.read(path, MOST_MEGABYTES.sheet), onPassedOver: undefined });
  try {
    const system =
      systemPath === undefined
        ? earlier
        : readSystem(
            readDocument(open(systemPath)),
            () => earlier,
            (roster) => open(paths.from(paths.parse(systemPath).folder, roster)),
            false,
          );
    return rosterPath === undefined ? system : { ...system, roster: rosterWith(system, open(rosterPath)) };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * A baseline with today's built-in scenarios, systems and rosters in place of those that it saved.
 * `current` are the systems that are to be checked, and `rosterPath` is the roster that was laid over them.
 */
export function rebased(
  saved: SavedRun,
  files: Files,
  scenarios: readonly Found[],
  current: Readonly<Record<string, System>>,
  rosterPath?: string,
): SavedRun {
  const { catalogue } = files;
  const rebase = (name: string, before: System): System => {
    const id = builtInBehind(before.system, catalogue.systemIds);
    if (id === undefined) return withWeaponLists(before, own(current, name));
    const [oursThen, oursNow] = [own(saved.built_in, id) ?? before, catalogue.system(id)];
    const same = scenarios.find(
      ({ system }) => system.id === name && builtInBehind(system, catalogue.systemIds) === id,
    );
    const filesThen = same && readOn(oursThen, files, same.systemPath, rosterPath);
    const filesNow = filesThen ? current[name] : oursNow;
    const versions = { oursThen, oursNow, saved: withWeaponLists(before, filesThen), filesThen, filesNow };
    // A system's list of scenarios is no rule, so it is taken as it stands.
    const rules = carriedOver(each(versions, ({ system: { scenarios: _, ...rest } }) => rest));
    return {
      system: { ...(rules as System['system']), scenarios: filesNow.system.scenarios },
      roster: Object.values(carriedOver(each(versions, keyed)) as Record<string, Unit>),
    };
  };
  const today = (arm: Arm, k: number): Arm => {
    const { id, system } = arm.scenario;
    const scenario = saved.sources[k] === null && catalogue.has(id) ? catalogue.scenario(id).file : arm.scenario;
    // Its armies play under the current system too, which may have gained stats.
    const { stats = {} } = scenarios.find(({ file }) => file.id === id)?.system ?? {};
    const added = statsAdded(stats, saved.systems[system].system.stats);
    const [a, b] = arm.armies.map((army) =>
      army.units ? { ...army, units: army.units.map((unit) => withDefaults(unit, added)) } : army,
    );
    return { ...arm, scenario, armies: [a, b] };
  };
  return {
    ...saved,
    systems: Object.fromEntries(Object.entries(saved.systems).map(([name, system]) => [name, rebase(name, system)])),
    arms: saved.arms.map(today),
  };
}
