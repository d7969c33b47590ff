// Prints how strong and how different `steady`'s temperaments are. `dependence` is slow, and runs only when named.
import { commandOf, measureParts, namesOf, partsNamed } from './command.mjs';
import { dependence } from './parts/dependence.mjs';
import { temperaments } from './parts/temperaments.mjs';

const PARTS = [temperaments, dependence];

const command = commandOf('temperaments', ['games', 'seed', 'system'], namesOf(PARTS)).parse();
await measureParts(command.args.length > 0 ? partsNamed(PARTS, command.args) : [temperaments], command.opts());
