// What the bundler puts in the page.
import { Catalogue } from '../../rules/scenario/catalogue.js';

declare const BUILT: {
  version: string;
  engine: string;
  builtIn: Record<string, string>;
  digest: string;
  worker: string;
};

export const { version: VERSION, engine: ENGINE, worker: WORKER_SCRIPT } = BUILT;

export const catalogue = new Catalogue({
  paths: Object.keys(BUILT.builtIn),
  read: (path) => ({ name: path, text: BUILT.builtIn[path] }),
  digest: JSON.parse(BUILT.digest),
});
