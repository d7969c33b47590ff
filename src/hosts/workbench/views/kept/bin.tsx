import { useEffect } from 'preact/hooks';
import { capital, plural } from '../../../../render/text/figures.js';
import { download } from '../../downloads.js';
import { backups } from '../../kept/backups.js';
import { type Binned, bin, emptyBin, loadBin } from '../../work/bin.js';
import { notice } from '../../work/notice.js';
import { whenText } from '../controls.js';

function Thing({ binned: { name, was, time, file, bringBack } }: { binned: Binned }) {
  return (
    <li>
      <div>
        <b>{name}</b>
        <p class="aside">
          {capital(was)}. {whenText(time)}
        </p>
      </div>
      <button type="button" aria-label={`Bring back ${name}`} onClick={bringBack}>
        Bring back
      </button>
      {file && (
        <button type="button" aria-label={`Download ${name} from the bin`} onClick={() => download(file)}>
          Download
        </button>
      )}
    </li>
  );
}

export function Bin() {
  useEffect(() => void loadBin(), []);
  const things = bin.value;
  const ask = (): void => {
    notice.value = {
      text: `Delete the ${things.length === 1 ? 'one thing' : plural(things.length, 'thing')} in the bin for good? That cannot be undone.`,
      offers: [{ label: 'Delete for good', take: () => void emptyBin(things) }],
    };
  };
  return (
    <section class="bin" aria-label="Bin">
      <div class="heading">
        <h2>Bin</h2>
        {things.length > 0 && (
          <button type="button" onClick={ask}>
            Empty the bin
          </button>
        )}
      </div>
      <p class="aside">
        {things.length === 0 && 'It is empty. '}Whatever you delete or replace stays here until you empty it.
        {backups.refused.value && ' This browser will not keep files or earlier versions here through a reload.'}
      </p>
      <ul>
        {things.map((one) => (
          <Thing key={one.id} binned={one} />
        ))}
      </ul>
    </section>
  );
}
