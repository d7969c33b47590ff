import { catalogue } from '../../../src/hosts/node/files.js';
import { bareRules } from '../../../src/rules/system/system-file.js';

/** A user's system that extends one of ours. `changes` is YAML, and starts on line 4. */
export const systemOver = (parent, changes, roster = '') =>
  catalogue().readSystem(
    { name: 'mine.yaml', text: `format: 1\nid: mine\nextends: ${parent}\n${changes}\n` },
    (name) => ({
      name,
      text: roster,
    }),
  );

export const battleOver = (parent, changes, roster) => bareRules(systemOver(parent, changes, roster)).battle;
