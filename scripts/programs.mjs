import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(...names) {
  return names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
}

export const CHROMIUM = onPath('chromium', 'chromium-browser', 'google-chrome');
