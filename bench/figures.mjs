// Measures parts, and writes each into its own section of docs/reference/figures.md.
import { commandOf, measureParts, namesOf, partsNamed } from './command.mjs';
import { OUTLINE } from './output/outline.mjs';
import { renewSection } from './output/page.mjs';

const PARTS = OUTLINE.flatMap(({ part }) => part ?? []);
const GROUPS = {
  games: namesOf(PARTS.filter(({ timed }) => !timed)),
  speed: namesOf(PARTS.filter(({ timed }) => timed)),
};

const choices = [...Object.keys(GROUPS), ...namesOf(PARTS)];
const command = commandOf('figures', ['games', 'seed', 'runs', 'against'], choices).parse();
const names = command.args.flatMap((name) => GROUPS[name] ?? name);
await measureParts(partsNamed(PARTS, names), command.opts(), (part, body) => renewSection(OUTLINE, part, body));
