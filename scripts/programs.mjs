import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(...names) {
  return names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
}

/** The headless shell starts pages in much less time than the whole browser. */
export const CHROMIUM = onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');
export const FIREFOX = onPath('firefox-esr', 'firefox');
