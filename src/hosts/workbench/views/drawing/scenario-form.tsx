// What belongs to the scenario as a whole: its title, and how a game of it ends.
import { InputError } from '../../../../base/input/error.js';
import type { Draft } from '../../drawing/draft.js';
import { reading } from '../../work/store.js';
import { wholeNumber } from '../../work/whole-number.js';
import { Entry, shown, Tick } from './fields.js';
import { redraw } from './sample.js';

const LEAD = /^points - enemy_points >= (\w+)$/;

function setLead(draft: Draft, text: string, written?: string): void {
  const endings = { ...draft.file.endings, win_if: undefined as string | undefined };
  if (text !== '') {
    const lead = wholeNumber('Lead that wins at once', text, 1, 1000);
    const entry = {
      type: 'whole',
      default: lead,
      min: 1,
      max: 1000,
      about: 'A lead of this many points ends the game',
    } as const;
    const name = draft.isParam(written) ? written : draft.declareAs('lead_to_win', entry);
    draft.setDefault(name, lead);
    endings.win_if = `points - enemy_points >= ${name}`;
  }
  draft.file.endings = endings;
}

export function ScenarioForm() {
  const { rules, scenario } = reading.value;
  const { about = '', endings = {}, tiebreaks = [] } = scenario.file;
  const lead = LEAD.exec(String(endings.win_if))?.[1];
  const isKills = ({ points }: (typeof tiebreaks)[number]): boolean => points === 'destroyed';
  const [leader] = scenario.system.battle.casters ?? [];
  const setTitle = (name: string): boolean =>
    redraw(({ file }) => {
      if (name === '') throw new InputError('Title: found nothing, expected a name for the scenario.');
      file.name = name;
    });
  const setTiebreak = (on: boolean): boolean =>
    redraw(({ file }) => {
      file.tiebreaks = on
        ? [...(file.tiebreaks ?? []), { points: 'destroyed' }]
        : file.tiebreaks?.filter((one) => !isKills(one));
    });
  return (
    <div class="fields">
      <div class="name">
        <Entry label="Title" value={rules.name} onEnter={setTitle} />
      </div>
      <div class="long">
        <Entry
          label="Summary"
          value={about}
          onEnter={(text) => redraw(({ file }) => Object.assign(file, { about: text || undefined }))}
        />
      </div>
      {(lead || endings.win_if === undefined) && (
        <div class="name">
          <Entry
            label="Lead that wins at once"
            value={lead ? shown(lead) : ''}
            onEnter={(text) => redraw((draft) => setLead(draft, text, lead))}
          />
        </div>
      )}
      <Tick label="Army points destroyed break a tie" checked={tiebreaks.some(isKills)} onTick={setTiebreak} />
      {leader && (
        <Tick
          label={`Losing your ${endings.lose_last ?? leader} loses the game`}
          checked={endings.lose_last !== undefined}
          onTick={(on) =>
            redraw(({ file }) =>
              Object.assign(file, { endings: { ...file.endings, lose_last: on ? leader : undefined } }),
            )
          }
        />
      )}
    </div>
  );
}
