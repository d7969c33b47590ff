// A scenario's text under the drawing tools, with no browser.
import { expect } from 'vitest';
import { plainLayout } from '../../../src/game/scoring/layout.js';
import { catalogue } from '../../../src/hosts/node/files.js';
import { Draft } from '../../../src/hosts/workbench/drawing/draft.js';
import { dragged, handlesOf } from '../../../src/hosts/workbench/drawing/handles.js';
import { measurementsOf, withMeasurement } from '../../../src/hosts/workbench/drawing/measurements.js';
import { addZone, mirrorZone } from '../../../src/hosts/workbench/drawing/zones.js';
import { plainRules } from '../../../src/render/rules/plain-rules.js';
import { compile } from '../../../src/rules/scenario/compile/compile.js';
import { withDefaults } from '../../../src/rules/scenario/defaults.js';

export const SYSTEMS = catalogue().systemIds;
export const blank = (system = 'kings-of-war') =>
  `format: 1\nid: mine\nsystem: ${system}\n\nscoring:\n  - { when: game-end, points: 0 }\n`;

export function drawing(text) {
  const scenario = catalogue().read({ name: 'mine.yaml', text });
  const rules = compile(scenario);
  const layout = plainLayout(rules);
  const handles = handlesOf(scenario, rules, layout);
  const handle = (label) => handles.find((one) => one.label.startsWith(label));
  const after = (change) => {
    const draft = new Draft(scenario);
    change(draft, rules, handles);
    return drawing(draft.text);
  };
  return {
    text,
    scenario,
    rules,
    handle,
    after,
    /** Of the scenario's own sliders. */
    labels: rules.params.filter(({ from }) => from === 'scenario').map(({ about }) => about),
    slide: (label, value) =>
      drawing(withDefaults(text, { [rules.params.find(({ about }) => about === label).name]: value })),
    words: () =>
      plainRules(scenario, rules)
        .flatMap((section) => section.rules.flatMap((rule) => [rule.text, ...(rule.items ?? [])]))
        .join('\n')
        .replace(/[“”]/g, ''),
    type(body, label, inches) {
      const measurement = measurementsOf(handle(body), handles).find((one) => one.label === label);
      return drawing(withMeasurement(text, measurement, inches));
    },
    place: (name) => layout.sites.find((site) => site.name === name).regions[0],
    add: (kind) => after((draft) => addZone(draft, kind, rules.table, handles)),
    drag: (label, x, y) => drawing(dragged(text, handle(label), { x, y }, 0.5)),
    mirror: (name, axes) => after((draft) => mirrorZone(draft, handle(`Move ${name}`), axes, rules.table, handles)),
  };
}
export const ours = (id) => drawing(catalogue().scenario(id).text);
export const near = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([key, one]) => [key, expect.closeTo(one)]));
