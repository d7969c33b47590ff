import { catalogue } from '../built.js';
import { entries } from '../kept/my-scenarios.js';
import { MINE, openKey } from '../work/opening.js';
import { entry, work } from '../work/store.js';
import { builtInId } from '../work/work.js';
import { Field } from './controls.js';

const GROUPS = [
  ...catalogue.systemIds.map((id) => ({ label: catalogue.system(id).system.name, ids: catalogue.scenarioIds(id) })),
  // A scenario that a pack reuses is already under its system, and a list cannot tell two entries of one value apart.
  ...catalogue.packIds.map((id) => ({
    label: catalogue.pack(id).file.name ?? id,
    ids: catalogue.scenarioIds(id).filter((one) => catalogue.packOf(one) === id),
  })),
  { label: 'Examples to start from', ids: catalogue.exampleIds },
];

/** An edited scenario has its own entry, so that picking the built-in one again starts afresh. */
export function ScenarioPicker() {
  const { scenario } = work.value;
  const mine = entries.value.map(({ id, name }) => ({ id, name }));
  const isListed = mine.some(({ id }) => id === entry.value);
  const builtIn = isListed ? undefined : builtInId(scenario);
  if (!isListed && !builtIn) mine.unshift({ id: entry.value, name: scenario.name });
  return (
    <Field label="Scenario">
      {(field) => (
        <select
          id={field}
          value={builtIn ?? MINE + entry.value}
          onChange={({ currentTarget }) => openKey(currentTarget.value)}
        >
          {mine.length > 0 && (
            <optgroup label="My scenarios">
              {mine.map(({ id, name }) => (
                <option key={id} value={MINE + id}>
                  {name}
                </option>
              ))}
            </optgroup>
          )}
          {GROUPS.map(({ label, ids }) => (
            <optgroup key={label} label={label}>
              {ids.map((one) => (
                <option key={one} value={one}>
                  {catalogue.scenario(one).file.name ?? one}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}
