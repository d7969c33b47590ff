// The one printer. A part has a `name`, a `title` and a `measure`, which takes the command's settings and gives:
//   method   what the tables show, and how they were measured
//   tables   each with a `header`, `rows`, and perhaps a `caption` above it
//   remarks  sentences to follow the tables
//   missed   the marks that were not met

const WIDTH = 120;
const line = (cells) => `| ${cells.join(' | ')} |`;

/** Reflows prose, so that its line breaks in the source do not matter. Links and code stay in one piece. */
export function paragraph(text) {
  const lines = [];
  for (const word of text.replace(/\s+/g, ' ').match(/(?:`[^`]*`|\[[^\]]*\]|\S)+(?: ±\S+)?/g)) {
    const fits = lines.length > 0 && lines.at(-1).length + word.length < WIDTH;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
  }
  return lines.join('\n');
}

function table({ caption, header, rows }) {
  const grid = [header, header.map(() => '---'), ...rows].map(line).join('\n');
  return caption ? `${paragraph(caption)}\n\n${grid}` : grid;
}

/** All of a section but its heading. */
export function bodyOf({ method, tables, remarks = [], missed = [] }, source) {
  const misses = missed.length > 0 ? ['**Marks that are missed:**', missed.map((miss) => `- ${miss}.`).join('\n')] : [];
  return [paragraph(method), ...tables.map(table), ...remarks.map(paragraph), ...misses, source].join('\n\n');
}
