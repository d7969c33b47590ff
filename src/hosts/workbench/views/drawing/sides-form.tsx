// What each side has of its own, and which goes first.
import { SIDES, type SideName } from '../../../../rules/scenario/vocabulary.js';
import {
  DEPLOYMENTS,
  type Deployment,
  deploymentKey,
  holdingOutAward,
  renameSide,
  setArmyPoints,
  setDeployment,
  setFirstTurn,
  setHoldingOut,
} from '../../drawing/sides.js';
import { reading } from '../../work/store.js';
import { wholeNumber } from '../../work/whole-number.js';
import { Choice } from '../controls.js';
import { Entry, Measurements, SideChoice, shown } from './fields.js';
import { bodyOf, redraw } from './sample.js';

const DEPLOYMENT_WORDS: Record<Deployment, string> = {
  strip: 'The usual strip',
  box: 'A box',
  circle: 'A circle',
  polygon: 'A polygon',
};

function ArmyPoints({ side }: { side: SideName }) {
  const { rules, scenario } = reading.value;
  if (scenario.file.sides?.[side]?.army !== undefined) return <span class="aside">Its army is a list.</span>;
  const { min = 1, max = 100_000 } = rules.params.find(({ name }) => name === 'army_points') ?? {};
  const enter = (text: string): boolean =>
    redraw((draft) => setArmyPoints(draft, rules, side, text ? wholeNumber('Army points', text, min, max) : undefined));
  return <Entry label="Army points" value={shown(rules.sides[SIDES.indexOf(side)].armyPoints)} onEnter={enter} />;
}

function HoldingOut({ side }: { side: SideName }) {
  const label = 'Points for holding out';
  const points = holdingOutAward(reading.value.scenario.file, side)?.points;
  const enter = (text: string): boolean =>
    redraw((draft) => setHoldingOut(draft, side, (text && wholeNumber(label, text, 0, 100)) || undefined));
  return <Entry label={label} value={shown(String(points ?? 0))} onEnter={enter} />;
}

function SideFields({ side }: { side: SideName }) {
  const { rules, scenario } = reading.value;
  const { file } = scenario;
  const key = deploymentKey(file, rules, side);
  const zone = file.deployment?.[key];
  const body = bodyOf('sides', key);
  return (
    <fieldset class="side">
      <legend>Side {side}</legend>
      <div class="fields">
        <div class="name">
          <Entry
            label="Name"
            value={file.sides?.[side]?.name ?? ''}
            onEnter={(name) => redraw((draft) => renameSide(draft, side, name))}
          />
        </div>
        <ArmyPoints side={side} />
        <HoldingOut side={side} />
      </div>
      <div class="fields">
        <Choice
          label="Deploys in"
          value={DEPLOYMENTS.find((shape) => zone && shape in zone) ?? 'strip'}
          options={Object.entries(DEPLOYMENT_WORDS)}
          onPick={(shape) => redraw((draft) => setDeployment(draft, rules, side, shape as Deployment))}
        />
        {body && <Measurements body={body} />}
      </div>
      {zone && key !== side && rules.firstTurn === undefined && (
        <p class="aside">This zone is for whichever side goes {key}.</p>
      )}
    </fieldset>
  );
}

export function SidesForm() {
  const { firstTurn } = reading.value.rules;
  return (
    <>
      <div class="fields">
        <SideChoice
          label="Who goes first"
          value={firstTurn === undefined ? undefined : SIDES[firstTurn]}
          neither="Each side in half the games"
          onPick={(side) => redraw((draft) => setFirstTurn(draft, side as SideName | undefined))}
        />
      </div>
      {SIDES.map((side) => (
        <SideFields key={side} side={side} />
      ))}
    </>
  );
}
