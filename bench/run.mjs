// Prints speed and memory, some of it beside another commit's.
import { commandOf, measureParts, namesOf, partsNamed } from './command.mjs';
import { SPEED_PARTS } from './speed/parts.mjs';

const command = commandOf('bench', ['against', 'runs', 'games'], namesOf(SPEED_PARTS)).parse();
await measureParts(partsNamed(SPEED_PARTS, command.args), command.opts());
