// What an event has: its game, its tables and its terrain.
import { InputError, listed } from '../../../../base/input/error.js';
import { piecesIn } from '../../../../game/table/box.js';
import { readCollection } from '../../../../game/table/terrain-file.js';
import { plural, thousands } from '../../../../render/text/figures.js';
import { paramLabel } from '../../../../render/text/names.js';
import { compile } from '../../../../rules/scenario/compile/compile.js';
import { catalogue } from '../../built.js';
import { download } from '../../downloads.js';
import { openFiles } from '../../dropped/open-files.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { event } from '../../work/event.js';
import { amountOfTerrain, eventRounds, eventSettings, eventTable, eventTables } from '../../work/event-options.js';
import { asOneStep } from '../../work/history.js';
import { openBuiltIn } from '../../work/opening.js';
import { type Reading, tried } from '../../work/reading.js';
import { complaintOf, reading, work } from '../../work/store.js';
import { goTo } from '../../work/view.js';
import { Choice, FileChoice } from '../controls.js';
import { Players } from '../players.js';
import { bound, Entry } from '../studies/forms/fields.js';

const SHEET_TO_FILL = {
  name: 'terrain.csv',
  text: 'name,kind,count,width,depth,diameter\nWood,forest,16,,,7\nHouse,obstruction,16,5,4,\nHill,hill,16,9,6,\nWall,obstacle,16,6,1,\n',
};

/** The game's own figure, where that does not hang on others. */
function usualIn({ scenario: { system } }: Reading, param: string): string {
  const usual = Object(system.params[param]).default ?? system.params[param];
  return typeof usual === 'number' ? String(usual) : 'as usual';
}

function Game() {
  const { system } = reading.value.scenario;
  const ours = catalogue.systemIds.map((id) => [id, catalogue.system(id).system.name] as const);
  const pick = (id: string): void =>
    asOneStep(() => {
      // Another game counts its armies in other points.
      event.fill({ size: '' });
      openBuiltIn(catalogue.scenarioIds(id)[0]);
    });
  return (
    <Choice
      label="Game"
      value={system.id}
      options={[...(catalogue.systemIds.includes(system.id) ? [] : [[system.id, system.name] as const]), ...ours]}
      onPick={pick}
    />
  );
}

function terrainText(): string | undefined {
  const { terrain, terrainUse } = event.value;
  const pieces = terrain && terrainUse !== 'unused' && tried(() => readCollection(terrain));
  if (!pieces || pieces instanceof InputError) return undefined;
  const kinds = [...new Set(pieces.map(({ kind }) => kind))].map(
    (kind) => `${kind} ${thousands(piecesIn(pieces.filter((one) => one.kind === kind)))}`,
  );
  const use = terrainUse === 'shared' ? 'No piece is used on two tables.' : 'Each table is made from all of them.';
  return `${plural(piecesIn(pieces), 'piece')}: ${listed(kinds, 'and')}. ${use}`;
}

function Terrain() {
  const { terrain, terrainUse } = event.value;
  const usual = (work.value.layout ?? work.value.terrain)?.name ?? "the game's usual terrain";
  const summary = terrainText();
  const uses = [
    ['shared', `${terrain?.name}, shared out`],
    ['whole', `${terrain?.name}, on every table`],
  ] as const;
  return (
    <>
      <div class="wide">
        <FileChoice
          label={CONTROL_LABELS.box}
          value={terrain ? terrainUse : 'unused'}
          options={[['unused', usual], ...(terrain ? uses : [])]}
          onPick={(use) => event.fill({ terrainUse: use as typeof terrainUse })}
          onFiles={(files) => openFiles(files, 'box')}
        />
      </div>
      {summary ? (
        <p class="whole">✓ {summary}</p>
      ) : (
        <p class="aside whole">
          Drop a spreadsheet of the terrain that you own, with a row for each kind of piece.{' '}
          <button type="button" class="add" onClick={() => download(SHEET_TO_FILL)}>
            Download one to fill in
          </button>
        </p>
      )}
    </>
  );
}

function TableSize({ now }: { now: Reading }) {
  const { system } = now.scenario;
  const [typed, amount] = [eventTable(now), amountOfTerrain(now)];
  const field = (label: string, key: keyof typeof typed, param: string) => (
    <Entry
      label={label}
      hint={usualIn(now, param)}
      value={typed[key]}
      onType={(text) => event.fill({ bySystem: { ...event.value.bySystem, [system.id]: { ...typed, [key]: text } } })}
    />
  );
  return (
    <>
      {field('Table width', 'width', 'width')}
      {field('Table depth', 'depth', 'depth')}
      {amount && (
        <div class="wide">
          {field(`Each table: ${paramLabel(amount).replace(/^./, (one) => one.toLowerCase())}`, 'amount', amount.name)}
        </div>
      )}
    </>
  );
}

function TournamentPoints() {
  const { pointsTable } = event.value;
  return (
    <FileChoice
      label={CONTROL_LABELS.pointsTable}
      value={pointsTable?.name ?? ''}
      options={[['', '3 for a win, 1 for a draw'], ...(pointsTable ? [pointsTable.name] : [])]}
      onPick={() => event.fill({ pointsTable: undefined })}
      onFiles={(files) => openFiles(files, 'points')}
    />
  );
}

function Fault() {
  const now = reading.value;
  const found = tried(() => [eventRounds(), eventTables(), compile(now.scenario, eventSettings(now))]);
  return found instanceof InputError ? <p class="fault whole">{complaintOf(found)}</p> : null;
}

/** What the later steps take from here. */
export function EventSummary() {
  const now = reading.value;
  const { rounds, tables, size, terrain, terrainUse, pointsTable } = event.value;
  const { width, depth } = eventTable(now);
  const facts = [
    now.scenario.system.name,
    `${rounds} ${rounds.trim() === '1' ? 'round' : 'rounds'}`,
    `${tables} ${tables.trim() === '1' ? 'table' : 'tables'}`,
    width && `${width}" wide`.replace('""', '"'),
    depth && `${depth}" deep`.replace('""', '"'),
    size && `${size} points`,
    terrain && terrainUse !== 'unused' ? terrain.name : 'the usual terrain',
    pointsTable?.name,
  ];
  return (
    <div class="event-summary row">
      <span>{facts.filter(Boolean).join(' · ')}</span>
      <button type="button" class="add" aria-label="Change the event" onClick={() => goTo('Set up')}>
        Change
      </button>
    </div>
  );
}

export function SetUpView() {
  const now = reading.value;
  return (
    <section class="view" aria-label="Set up">
      <h2>What does your event have?</h2>
      <p class="aside">
        From this come the scenarios for its rounds, fair tables, and a pack to print for the players.
      </p>
      <div class="study-form">
        <div class="wide">
          <Game />
        </div>
        <Entry label={CONTROL_LABELS.eventRounds} {...bound(event, 'rounds')} />
        <Entry label={CONTROL_LABELS.tables} {...bound(event, 'tables')} />
        <Entry label="Army size" hint={usualIn(now, 'army_points')} {...bound(event, 'size')} />
        <hr />
        <Terrain />
        <TableSize now={now} />
        <hr />
        <div class="wide">
          <TournamentPoints />
        </div>
        <button type="button" class="primary" onClick={() => goTo('Rounds')}>
          Next: choose the rounds
        </button>
        <Fault />
      </div>
      <Players forEvent />
    </section>
  );
}
