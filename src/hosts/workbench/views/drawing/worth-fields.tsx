// The fields for what a zone is worth.
import { InputError } from '../../../../base/input/error.js';
import { parseNumber } from '../../../../base/input/quantity.js';
import type { PlayerName, SideName } from '../../../../rules/scenario/vocabulary.js';
import { type CarriedWorths, carriedWorths, setCarriedWorth } from '../../drawing/loot.js';
import { playerWords } from '../../drawing/params.js';
import type { Scoring } from '../../drawing/scoring.js';
import { joinWorths, setWorth, splitWorth } from '../../drawing/worths.js';
import { reading } from '../../work/store.js';
import { wholeNumber } from '../../work/whole-number.js';
import { Entry, shown, Tick } from './fields.js';
import { bodyOf, redraw } from './sample.js';

interface Props {
  zone: string;
  scoring: Scoring;
}

const carriedIn = ({ award, worth }: Scoring): CarriedWorths | undefined =>
  award.carried_into !== undefined && award.points === undefined ? carriedWorths(worth) : undefined;

function CarriedWorth({ zone, scoring, label, where }: Props & { label: string; where: keyof CarriedWorths }) {
  const worths = carriedIn(scoring);
  if (!worths) return null;
  const enter = (text: string): boolean =>
    redraw((draft) => setCarriedWorth(draft, zone, scoring.index, where, wholeNumber(label, text, 0, 100)));
  return <Entry label={label} value={shown(worths[where])} onEnter={enter} />;
}

/** What a token pays in the zone that it is carried to. */
export const WorthThere = (props: Props) => <CarriedWorth {...props} label="Points there" where="there" />;

export function Worth({ zone, scoring }: Props) {
  const { index, worth, holder } = scoring;
  if (carriedIn(scoring)) return <CarriedWorth zone={zone} scoring={scoring} label="Points" where="elsewhere" />;
  const enter = (side?: string) => (text: string) =>
    redraw((draft) => {
      if (text === '') throw new InputError('Points: found nothing, expected a number, such as 2.');
      setWorth(draft, zone, index, Number.isNaN(parseNumber(text)) ? text : parseNumber(text), side);
    });
  if (typeof worth !== 'object')
    return <Entry label={holder === 'each' ? 'Points each' : 'Points'} value={shown(worth)} onEnter={enter()} />;
  return (
    <>
      {Object.entries(worth).map(([side, one]) => (
        <Entry
          key={side}
          label={`To ${playerWords(reading.value.scenario.file, side as PlayerName)}`}
          value={shown(one)}
          onEnter={enter(side)}
        />
      ))}
    </>
  );
}

function halfOf(zone: string): SideName {
  const at = bodyOf(`zone ${zone}`)?.at;
  return at && at.y > reading.value.rules.table.depth / 2 ? 'b' : 'a';
}

export function SidedTick({ zone, scoring: { index, award, worth } }: Props) {
  const isSided = typeof worth === 'object';
  const plain = isSided ? Number.NaN : Number(shown(worth));
  if (award.points !== undefined || !(isSided || (Number.isInteger(plain) && !award.side))) return null;
  const tick = (on: boolean): boolean =>
    redraw((draft) =>
      on ? splitWorth(draft, zone, index, Math.min(100, plain + 1), halfOf) : joinWorths(draft, zone, index),
    );
  return <Tick label="Worth differs by side" checked={isSided} onTick={tick} />;
}
