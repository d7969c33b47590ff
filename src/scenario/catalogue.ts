import { readArmy } from '../army/army-file.js';
import { check } from '../read/check.js';
import { type Document, located, readDocument } from '../read/document.js';
import { FieldError, InputError, listed, unknown } from '../read/error.js';
import type { Source } from '../read/text.js';
import { compile, type Scenario } from './compile.js';
import { scenarioSchema } from './schema.js';
import { systemSchema } from './system-schema.js';

/** The built-in files, wherever they are kept: on a disk, or inside a page. */
export interface Shelf {
  /** Such as "warlord/system.yaml". */
  paths: readonly string[];
  read(path: string): Source;
}

/** A scenario that has compiled with its defaults, and still knows the lines of its file. */
export interface Loaded extends Scenario {
  locate: Document['locate'];
  text: string;
}

type System = Pick<Scenario, 'system' | 'roster'>;

const SYSTEM_FILE = '/system.yaml';

/** Systems and scenarios by id. It reads a file only when asked, so that small commands start quickly. */
export class Catalogue {
  private readonly systems = new Map<string, System>();
  private readonly scenarios = new Map<string, Loaded>();
  readonly systemIds: readonly string[];

  constructor(private readonly shelf: Shelf) {
    this.systemIds = readDocument(shelf.read('systems.yaml')).value as string[];
  }

  system(id: string): System {
    if (!this.systemIds.includes(id)) throw new FieldError(['system'], unknown('system', id, this.systemIds));
    let found = this.systems.get(id);
    if (!found) {
      const document = readDocument(this.shelf.read(id + SYSTEM_FILE));
      const system = located(document, () => check(systemSchema, document.value));
      found = {
        system,
        roster: readArmy(
          this.shelf.read(`${id}/${system.armies.roster}`),
          system.pieces,
          system.name,
          system.battle.rules,
        ),
      };
      this.systems.set(id, found);
    }
    return found;
  }

  /** The ids of one system's scenarios, or of all of them. */
  scenarioIds(systemId?: string): string[] {
    return (systemId === undefined ? this.systemIds : [systemId]).flatMap(
      (id) => this.system(id).system.scenarios ?? [],
    );
  }

  private pathOf(id: string): string | undefined {
    const paths = this.systemIds.map((system) => `${system}/${id}.yaml`);
    return paths.find((path) => !path.endsWith(SYSTEM_FILE) && this.shelf.paths.includes(path));
  }

  has(id: string): boolean {
    return this.pathOf(id) !== undefined;
  }

  scenario(id: string): Loaded {
    const path = this.pathOf(id);
    if (this.systemIds.includes(id)) {
      throw new InputError(`"${id}" is a system. Name one of its scenarios: ${listed(this.scenarioIds(id))}.`);
    }
    if (path === undefined) throw new InputError(unknown('scenario', id, [...this.scenarioIds(), ...this.systemIds]));
    const found = this.scenarios.get(id) ?? this.read(this.shelf.read(path));
    this.scenarios.set(id, found);
    return found;
  }

  /** Reads a scenario file, built in or the user's own. */
  read(source: Source): Loaded {
    const document = readDocument(source);
    const scenario = located(document, () => {
      const file = check(scenarioSchema, document.value);
      return { file, ...this.system(file.system), locate: document.locate, text: source.text };
    });
    compile(scenario, {}, document.locate);
    return scenario;
  }
}
