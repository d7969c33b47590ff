import { expect, it } from 'vitest';
import { InputError } from '../../../src/base/input/error.js';
import { RowFault, readEach } from '../../../src/base/input/faults.js';
import { commandLineText, joined, message } from '../../../src/base/input/message.js';

const column = (key, value) => ({ option: 'column', key, value });

it.each([
  [{ option: 'edgeLimit' }, '--edge-limit'],
  [{ option: 'model', value: 'scatter' }, '--model scatter'],
  [{ option: 'box', placeholder: 'FILE' }, '--box FILE'],
  [column('winner', ''), '--column winner='],
  [
    { options: [column('a_points', 'VP 1'), column('b_points', 'VP2')] },
    '--column "a_points=VP 1" --column b_points=VP2',
  ],
  [{ command: 'sweep' }, '"evenground sweep"'],
  [{ commandLine: 'add', page: 'choose' }, 'add'],
  [{ remedy: 'Give it' }, ' Give it.'],
  [
    { remedy: 'Add', choices: [{ options: [{ option: 'box' }] }, { options: [{ option: 'games' }] }] },
    ' Add:\n  --box\n  --games',
  ],
])('the command line has words for %j', (part, words) => {
  expect(commandLineText([part])).toBe(words);
});

it('messages, parts and numbers go into one flat message', () => {
  const inner = joined(['a', message`b ${{ option: 'games' }}`], '; ');
  expect(message`${0}: ${inner}.`).toEqual(['0', ': ', 'a', '; ', 'b ', { option: 'games' }, '.']);
});

it("an error has the command line's words, and keeps its parts among the faults of a sheet", () => {
  const wording = message`Give ${{ option: 'games' }}.`;
  expect(new InputError(wording).message).toBe('Give --games.');
  const fail = () => {
    throw new RowFault(wording);
  };
  expect(() => readEach([1, 2], fail)).toThrow(
    expect.objectContaining({ wording, message: 'Give --games.', all: ['Give --games.', 'Give --games.'] }),
  );
});
