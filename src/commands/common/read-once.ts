import { checkTextSize } from '../../base/input/file.js';
import type { Source } from '../../base/input/text.js';
import type { Files } from './files.js';

/** The same files, each of which is read and parsed once, however many readers ask for it. */
export function readingOnce<F extends Files>(files: F): F {
  const sources = new Map<string, Source>();
  const read: Files['read'] = (path, megabytes) => {
    const source = sources.get(path) ?? { ...files.read(path, megabytes), parsed: new Map() };
    sources.set(path, source);
    checkTextSize(source, megabytes);
    return source;
  };
  return Object.assign(Object.create(files), { read });
}
