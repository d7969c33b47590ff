import './jitless.js';
import { render } from 'preact';
import { guardClicks } from './clicks.js';
import { openFiles } from './dropped/open-files.js';
import { keepWork } from './kept/saving.js';
import { followWork } from './play/live.js';
import { Workbench } from './views/workbench.js';
import { stepFor } from './work/history.js';
import { openAddress } from './work/opening.js';

keepWork();
addEventListener('hashchange', openAddress);
addEventListener('keydown', (event) => {
  const step = stepFor(event);
  // A box that is being typed in has its own undo.
  const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if (!step || typing) return;
  event.preventDefault();
  step();
});
guardClicks();
// Left alone, a browser would leave the page to show a file that is dropped on it.
addEventListener('dragover', (event) => event.preventDefault());
addEventListener(
  'drop',
  (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    void openFiles(files);
  },
  { capture: true },
);
void openAddress().then(() => {
  followWork();
  render(<Workbench />, document.getElementById('workbench') as HTMLElement);
});
