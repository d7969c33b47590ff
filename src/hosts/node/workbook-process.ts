// A process that reads one workbook from its standard input, and prints the sheet or the fault as JSON.
import { buffer } from 'node:stream/consumers';
import { InputError } from '../../base/input/error.js';
import { readWorkbook } from '../../base/input/formats/workbook.js';

const [path, megabytes] = JSON.parse(process.argv[2]);
const reply = await readWorkbook(path, await buffer(process.stdin), megabytes).catch((error) => {
  if (error instanceof InputError) return { fault: error.message };
  throw error;
});
process.stdout.write(JSON.stringify(reply));
