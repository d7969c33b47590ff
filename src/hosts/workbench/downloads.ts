import type { Source } from '../../base/input/text.js';
import { csvText } from '../../render/csv.js';
import { reportPage } from '../../render/html/html.js';
import type { Answer } from '../../render/report.js';
import { VERSION } from './built.js';

export function downloadBlob(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function download({ name, text }: Source): void {
  // With no type of its own, a browser neither shows the file nor adds to its name.
  downloadBlob(name, new Blob([text], { type: 'application/octet-stream' }));
}

export const REPORT = 'report.html';

/** One of an answer's files, or its report. `line` is the command that repeats it. */
export async function downloadFrom(answer: Answer, name: string, line: string, semicolons: boolean): Promise<void> {
  const file = name === REPORT ? await reportPage(answer.report, line, VERSION, document) : answer.files[name];
  download({ name, text: typeof file === 'string' ? file : csvText(file, semicolons) });
}
