import { message } from '../../base/input/message.js';
import type { Answer } from '../../render/report.js';

/** Says in every report that the games were not all played. */
export function markedPartial({ result, files, report }: Answer): Answer {
  const marked = Object.entries(files).map(([name, file]) => [
    name,
    typeof file === 'string'
      ? file
      : { rows: file.rows.map((row) => ({ ...row, partial: true })), columns: [...file.columns, 'partial'] },
  ]);
  const [first, ...findings] = report.findings;
  return {
    result: { ...(result as object), partial: true },
    files: Object.fromEntries(marked),
    report: {
      ...report,
      title: `Partial: ${report.title}`,
      findings: [message`Partial, from the games played so far. ${first}`, ...findings],
    },
    partial: true,
  };
}
