// A picture and a paragraph to paste into a forum.
import { useMemo, useState } from 'preact/hooks';
import type { Section } from '../../../render/report.js';
import { downloadBlob } from '../downloads.js';
import { Markup } from './controls.js';

/** Forums take PNG and seldom SVG. It is drawn at twice the size, so that it stays sharp. */
async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function Post({ section: { title, text = '', pictures = [] }, name }: { section: Section; name: string }) {
  const svg = useMemo(() => pictures[0](), [pictures]);
  const [said, say] = useState({ of: '', words: '' });
  const save = async (): Promise<void> => downloadBlob(`${name}.png`, await pngOf(svg));
  // A page on plain http has no clipboard, and a browser may refuse it.
  const copy = async (what: string, write: () => Promise<void>, otherwise: string): Promise<void> => {
    try {
      await write();
      say({ of: text, words: `The ${what} is copied.` });
    } catch {
      say({ of: text, words: `This browser would not copy it. ${otherwise}` });
    }
  };
  const writePicture = () => navigator.clipboard.write([new ClipboardItem({ 'image/png': pngOf(svg) })]);
  const writeText = () => navigator.clipboard.writeText(text);
  return (
    <section class="post" aria-label={title}>
      <h2>{title}</h2>
      <div class="post-parts">
        <div>
          <Markup html={svg} />
          <div class="row">
            <button type="button" onClick={() => copy('picture', writePicture, 'Save it instead.')}>
              Copy the picture
            </button>
            <button type="button" onClick={save}>
              Save the picture
            </button>
          </div>
        </div>
        <div>
          <p class="paragraph">{text}</p>
          <button type="button" onClick={() => copy('paragraph', writeText, 'Select it, and copy it from there.')}>
            Copy the paragraph
          </button>
          <p role="status">{said.of === text && said.words}</p>
        </div>
      </div>
    </section>
  );
}
