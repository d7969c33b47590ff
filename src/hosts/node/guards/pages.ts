// A picture or a page under a name that the user did not choose. No run.json lists it, so it carries its own checksum.
import { basename, dirname } from 'node:path';
import { writeAll } from '../disk.js';
import { Checksum, checkOwn, nameAside, setAsideText, textOf } from './ownership.js';

const CHECKSUM = /<!-- checksum ([\da-f]{64}) -->\r?\n?/;

const sumOf = (text: string): string => new Checksum().add(text).value;

function isEdited(text = ''): boolean {
  const [comment, sum] = CHECKSUM.exec(text) ?? [];
  return comment !== undefined && sum !== sumOf(text.replace(comment, ''));
}

/** Refuses to replace a file of the user's, and sets aside one of ours that they have edited. */
export async function writePage(path: string, markup: string, onWarning: (message: string) => void): Promise<void> {
  checkOwn(path);
  const [folder, name] = [dirname(path), basename(path)];
  const aside = new Map(isEdited(textOf(path)) ? [[name, nameAside(folder, name)]] : []);
  await writeAll(folder, { [name]: `${markup}<!-- checksum ${sumOf(markup)} -->\n` }, [], { setAside: () => aside });
  for (const copy of aside.values()) onWarning(setAsideText(path, copy));
}
