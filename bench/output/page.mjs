// The page of figures, which is renewed a section at a time.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const PAGE = new URL('../../docs/reference/figures.md', import.meta.url);

/** The text under each heading, by the heading's line. */
function sectionsOf(text) {
  const pieces = text.split(/^(#+ .*)$/m).slice(1);
  return new Map(pieces.flatMap((piece, k) => (k % 2 === 0 ? [[piece, pieces[k + 1].trim()]] : [])));
}

/**
 * Gives one part a new body. `outline` is the page's headings in order, each with a `part` or with fixed `text`.
 * The page is read afresh, since another run may have renewed other sections meanwhile.
 */
export function renewSection(outline, renewed, body) {
  const old = sectionsOf(existsSync(PAGE) ? readFileSync(PAGE, 'utf8') : '');
  const sections = outline.map(({ heading, part, text }) => {
    const kept = text ?? old.get(heading) ?? `Not measured yet. Run \`npm run figures -- ${part.name}\`.`;
    return `${heading}\n\n${part && part === renewed ? body : kept}\n`;
  });
  writeFileSync(PAGE, sections.join('\n'));
}
