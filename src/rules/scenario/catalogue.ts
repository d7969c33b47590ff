import { check } from '../../base/input/check.js';
import { type Document, readDocument } from '../../base/input/document.js';
import { FieldError, InputError, listed, located, unknown } from '../../base/input/error.js';
import { namingSlips } from '../../base/input/hidden-slips.js';
import type { Source } from '../../base/input/text.js';
import type { Released } from '../../migrations/record.js';
import { unreadParts } from '../ability/unread.js';
import { PACK_FILE, type Pack, type PackFile, readPack } from '../pack/pack-file.js';
import { wholeText, withShared } from '../pack/sharing.js';
import { readSystem, type System } from '../system/system-file.js';
import { unreadKeys } from '../system/unread-keys.js';
import { compile, type Scenario } from './compile/compile.js';
import { type ScenarioFile, scenarioSchema } from './schema.js';

/** The built-in files, wherever they are kept: on a disk, or inside a page. */
export interface BuiltInFiles {
  /** Such as "warlord/system.yaml". */
  paths: readonly string[];
  read(path: string): Source;
  digest?: Digest;
}

/** What the built-in files came to when the package was built, since reading them is most of a small command's time. */
export interface Digest {
  systems: Record<string, System>;
  packs: Record<string, PackFile>;
  /** With `text` where it is more than the file's own. */
  scenarios: Record<string, { file: ScenarioFile; text?: string }>;
}

/** A scenario that has compiled with its defaults, and still knows the lines of its file. */
export interface Loaded extends Scenario {
  locate: Document['locate'];
  /** Stands alone: it has whatever the scenario's pack shares with it. */
  text: string;
}

const EXAMPLES = 'examples';
const PACKS = 'packs';
const SYSTEM_FILE = '/system.yaml';

/** Systems, packs and scenarios by id. It reads a file only when asked, so that small commands start quickly. */
export class Catalogue {
  private readonly systems = new Map<string, System>();
  private readonly scenarios = new Map<string, Loaded>();
  private readonly packs = new Map<string, Pack>();
  private asReleased?: Released;
  readonly systemIds: readonly string[];
  readonly packIds: readonly string[];

  constructor(private readonly files: BuiltInFiles) {
    this.systemIds = files.digest
      ? Object.keys(files.digest.systems)
      : (readDocument(files.read('systems.yaml')).value as string[]);
    this.packIds = files.paths.filter((path) => path.endsWith(`/${PACK_FILE}`)).map((path) => path.split('/')[1]);
  }

  system(id: string): System {
    if (!this.systemIds.includes(id)) throw new FieldError(['system'], unknown('system', id, this.systemIds));
    const open = (path: string): Source => this.files.read(`${id}/${path}`);
    const found =
      this.systems.get(id) ??
      this.files.digest?.systems[id] ??
      readSystem(readDocument(this.files.read(id + SYSTEM_FILE)), (parent) => this.parent(parent), open, false);
    this.systems.set(id, found);
    return found;
  }

  /** The system that a file says it extends. */
  parent(id: string): System {
    if (!this.systemIds.includes(id)) throw new FieldError(['extends'], unknown('system', id, this.systemIds));
    return this.system(id);
  }

  /** Reads a user's system file. `open` reads the roster that it names. */
  readSystem(source: Source, open: (path: string) => Source): System {
    const document = readDocument(source);
    const found = namingSlips(document, (typed) => readSystem(typed, (id) => this.parent(id), open, true));
    const { battle } = found.system;
    const unread = [
      ...unreadKeys(document.value, battle.rules),
      ...[...unreadParts(found.system)].map(([ability, { parts }]) => `${listed(parts, 'and')} in ${ability}`),
    ];
    if (unread.length > 0)
      source.onPassedOver?.(`${source.name}: passed over what ${battle.rules} do not play: ${unread.join('; ')}.`);
    if (!this.systemIds.includes(found.system.id)) return found;
    throw new InputError(
      `${document.locate(['id'])}: id: "${found.system.id}" is one of our systems. Give yours its own id.`,
    );
  }

  pack(id: string): Pack {
    const source = this.files.read(`${PACKS}/${id}/${PACK_FILE}`);
    const file = this.files.digest?.packs[id];
    const found =
      this.packs.get(id) ??
      (file ? { file, source, locate: (path) => readDocument(source).locate(path) } : readPack(source));
    this.packs.set(id, found);
    return found;
  }

  /** Whether an id is a system's or a pack's. */
  standsForSeveral(id: string): boolean {
    return this.systemIds.includes(id) || this.packIds.includes(id);
  }

  /** The ids of one system's or one pack's scenarios, or of every system's. */
  scenarioIds(id?: string): string[] {
    if (id === undefined) return this.systemIds.flatMap((system) => this.scenarioIds(system));
    return this.packIds.includes(id) ? this.pack(id).file.scenarios : (this.system(id).system.scenarios ?? []);
  }

  /** The systems that a command plays if it is given no name. */
  get usualSystemIds(): string[] {
    return this.systemIds.filter((id) => !this.system(id).system.only_when_named);
  }

  /** The ids of the scenarios that only a pack has. */
  get packScenarioIds(): string[] {
    return this.packIds.flatMap((pack) => this.scenarioIds(pack).filter((id) => this.packOf(id) === pack));
  }

  /** The pack in whose folder a scenario lies. */
  packOf(id: string): string | undefined {
    return this.packIds.find((pack) => this.pathOf(id)?.startsWith(`${PACKS}/${pack}/`));
  }

  /** For old records. */
  get released(): Released {
    this.asReleased ??= readDocument(this.files.read('released.yaml')).value as Released;
    return this.asReleased;
  }

  get exampleIds(): string[] {
    return this.files.paths.flatMap((path) => new RegExp(`^${EXAMPLES}/(.+)\\.yaml$`).exec(path)?.[1] ?? []).sort();
  }

  private pathOf(id: string): string | undefined {
    if ([SYSTEM_FILE, `/${PACK_FILE}`].includes(`/${id}.yaml`)) return undefined;
    const folders = [...this.systemIds, EXAMPLES, ...this.packIds.map((pack) => `${PACKS}/${pack}`)];
    return folders.map((folder) => `${folder}/${id}.yaml`).find((path) => this.files.paths.includes(path));
  }

  has(id: string): boolean {
    return this.pathOf(id) !== undefined;
  }

  scenario(id: string): Loaded {
    const path = this.pathOf(id);
    if (this.standsForSeveral(id)) {
      const kind = this.packIds.includes(id) ? 'pack' : 'system';
      throw new InputError(`"${id}" is a ${kind}. Name one of its scenarios: ${listed(this.scenarioIds(id))}.`);
    }
    if (path === undefined) {
      const known = [this.scenarioIds(), this.systemIds, this.packIds, this.packScenarioIds, this.exampleIds];
      throw new InputError(unknown('scenario', id, known.flat()));
    }
    const found = this.scenarios.get(id) ?? this.readBuiltIn(id, this.files.read(path));
    this.scenarios.set(id, found);
    return found;
  }

  private readBuiltIn(id: string, source: Source): Loaded {
    const packId = this.packOf(id);
    const read = (): Loaded => this.read(source, undefined, packId === undefined ? undefined : this.pack(packId));
    const digested = this.files.digest?.scenarios[id];
    if (!digested) return read();
    const { file, text = source.text } = digested;
    const locate: Loaded['locate'] = (path) => (packId === undefined ? readDocument(source) : read()).locate(path);
    return { file, ...this.system(file.system), locate, text };
  }

  digest(): Digest {
    return {
      systems: Object.fromEntries(this.systemIds.map((id) => [id, this.system(id)])),
      packs: Object.fromEntries(this.packIds.map((id) => [id, this.pack(id).file])),
      scenarios: Object.fromEntries(
        [...this.scenarioIds(), ...this.packScenarioIds, ...this.exampleIds].map((id) => {
          const { file, text } = this.scenario(id);
          return [id, { file, ...(this.packOf(id) && { text }) }];
        }),
      ),
    };
  }

  /** Reads a scenario file, built in or the user's own, over what its pack shares. */
  read(source: Source, systemOf = (name: string): System => this.system(name), pack?: Pack): Loaded {
    return namingSlips(readDocument(source), (given) => {
      const document = withShared(given, pack, systemOf);
      const scenario = located(document, () => {
        const file = check(scenarioSchema, document.value);
        const found = systemOf(file.system);
        const text = pack ? wholeText(source.text, given.value, document.value) : source.text;
        return { file: { ...file, system: found.system.id }, ...found, locate: document.locate, text };
      });
      compile(scenario, {}, document.locate);
      return scenario;
    });
  }
}
