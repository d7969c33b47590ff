import * as z from 'zod';
import { format, keys } from '../../base/input/check.js';
import { reserves } from './reserves-schema.js';
import { area, expression, region, text, zoneName } from './schema-parts.js';
import { deployment, firstTurn, sides, terrain } from './sides-schema.js';
import { EFFECTS, HOLDERS, MEASURES, PARAM_TYPES, PLAYERS, TERRAIN_KINDS, WHENS } from './vocabulary.js';

const MOST_ZONES = 100;
export const MOST_AWARDS = 100;

export const id = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/i, 'expected letters, digits and hyphens, such as my-scenario.');
const name = z.string().regex(/^[a-z][a-z0-9_]{0,63}$/i, 'expected letters, digits and underscores, such as inner_vp.');
/** A fixed word, or the name of a parameter that chooses one. */
const keyword = z.string();

function atMost<T extends z.ZodType<object>>(group: T, most: number): T {
  return group.refine((entries) => Object.keys(entries).length <= most, `expected at most ${most} of these.`);
}

const param = keys({
  default: expression,
  type: z.enum(PARAM_TYPES).optional(),
  min: expression.optional(),
  max: expression.optional(),
  choices: z.array(z.string()).min(1).optional(),
  about: text.optional(),
});
export const params = atMost(z.record(name, z.union([expression, param])), 200);

/** Other settings for an audit to try. */
export const trials = z.array(z.record(name, expression)).max(10);

export const rulings = z.array(
  keys({
    basis: z.enum(['site', 'base', 'ours']),
    rule: text,
    params: z.array(name).optional(),
    try: trials.optional(),
  }),
);

const zone = keys({
  ...region,
  marker: keys({ x: expression, y: expression }).optional(),
  deployment: z.enum(['own', 'enemy', 'a', 'b', 'first', 'second']).optional(),
  seen_from: z.enum(['a', 'b', 'first', 'second', 'each']).optional(),
  exists: expression.optional(),
  keep_clear: z.union([z.boolean(), z.string(), z.array(z.enum(TERRAIN_KINDS))]).optional(),
});

const picking = {
  count: expression,
  by: keyword.optional(),
  starts: z.enum(['first', 'second']).optional(),
  edge_gap: expression.optional(),
};
const setupStep = z.union([
  keys({ roll: name, dice: expression, secret_until: expression.optional() }),
  keys({
    place: zoneName,
    /** Without it the step is left out, and its name stands for no markers. */
    exists: expression.optional(),
    ...picking,
    starts: z.enum(['first', 'second', 'roll-off']).optional(),
    count: expression.optional(),
    /** Fixed places, in place of a count. */
    at: z
      .array(z.tuple([expression, expression], { error: 'expected x and y, such as [36, 24].' }))
      .min(1)
      .max(30)
      .optional(),
    apart: expression.optional(),
    area: keys({ ...area, seen_from: z.enum(['a', 'b', 'each']).optional() }).optional(),
    before_sides: expression.optional(),
    /** So many lie on each place. */
    pile: expression.optional(),
    /** Each player's markers have these worths, which the other does not know until they are revealed. */
    worths: z.array(expression).min(1).max(15).optional(),
    /** `together` deals the worths once over all the markers, and neither player sees those that are hidden. */
    dealt: z.enum(['by-side', 'together']).optional(),
    hidden_until: expression.optional(),
    revealed_by_turns_from: expression.optional(),
    /** Each player then names a different one, which is worth this much. */
    nominated: expression.optional(),
  }),
  keys({
    draft: zoneName,
    ...picking,
    edge_rule: keyword.optional(),
    tokens: atMost(z.record(zoneName, z.array(z.string())), 10).optional(),
  }),
]);

const worth = z.union([
  expression,
  keys({ a: expression, b: expression }),
  keys({ first: expression, second: expression }),
]);
const zones = z.union([zoneName, z.array(zoneName).min(1), z.record(zoneName, worth)]);

const presence = {
  in: keyword.optional(),
  within: expression.optional(),
  roles: z.array(z.string()).optional(),
  except: z.array(z.string()).optional(),
  formation: keyword.optional(),
  /** A model counts only if every living model of its unit is in the zone too. */
  whole_unit: expression.optional(),
};

const measuring = {
  name: text.optional(),
  hold: zones.optional(),
  count: zones.optional(),
  ...presence,
  by: z.enum(MEASURES).optional(),
  holder: z.enum(HOLDERS).optional(),
  /** With `holder: carrier`: the zone that `carrier_in` asks about, and the most tokens that one carrier scores. */
  carried_into: zoneName.optional(),
  per_carrier: expression.optional(),
  /** The zone that `lies_in` asks about. */
  lying_in: zoneName.optional(),
  contested_by: keys(presence).optional(),
  at_least: expression.optional(),
  at_most: expression.optional(),
  once: expression.optional(),
  owners_choice: expression.optional(),
  choice_within: zoneName.optional(),
  points: worth.optional(),
};

const award = keys({
  when: z.enum(WHENS),
  if: expression.optional(),
  side: z.enum(PLAYERS).optional(),
  at: zones.optional(),
  /** The roles that a kill's victim, and its killer, must have. */
  victims: z.array(z.string()).min(1).optional(),
  killers: z.array(z.string()).min(1).optional(),
  ...measuring,
  counter: name.optional(),
  /** What then becomes of each zone that a side was paid for. */
  after: z.enum(EFFECTS).optional(),
  optional: expression.optional(),
  distance: expression.optional(),
  /** One of `DIRECTIONS`, or a zone. */
  towards: zoneName.optional(),
  pays_if_done: expression.optional(),
  neutral_if_contested: expression.optional(),
  /** The most zones, or kills, that a side is paid for. */
  per_turn: expression.optional(),
});

export const scenarioSchema = keys({
  format,
  id,
  name: text.optional(),
  system: z.string(),
  about: text.optional(),
  credit: text.optional(),
  params: params.optional(),
  sides: sides.optional(),
  first_turn: firstTurn.optional(),
  deploys_first: keyword.optional(),
  picks_edge: keyword.optional(),
  deployment: deployment.optional(),
  terrain: terrain.optional(),
  reserves: reserves.optional(),
  setup: z.array(setupStep).max(20).optional(),
  zones: atMost(z.record(zoneName, zone), MOST_ZONES).optional(),
  /** One name for several zones, or for none, so that a pack's awards fit each of its scenarios. */
  sets: atMost(z.record(zoneName, z.array(zoneName)), 20).optional(),
  /** Pieces that stand on markers and can be destroyed, by the name of their role. */
  objects: atMost(
    z.record(
      name,
      keys({
        on: zoneName,
        diameter: expression,
        defence: expression,
        armour: expression,
        health: expression,
        from_turn: expression.optional(),
      }),
    ),
    5,
  ).optional(),
  /** The markers that can be picked up and carried. */
  tokens: atMost(
    z.record(
      zoneName,
      keys({
        within: expression.optional(),
        carrier_has: z.string().optional(),
        given: expression.optional(),
        only: z.enum(PLAYERS).optional(),
      }),
    ),
    20,
  ).optional(),
  cards: keys({ count: expression, roll: expression.optional() }).optional(),
  counters: atMost(z.record(name, keys({ cap: expression.optional(), scores: z.boolean().optional() })), 20).optional(),
  scoring: z.array(award).min(1).max(MOST_AWARDS),
  balance: expression.optional(),
  endings: keys({ win_if: expression.optional(), lose_last: z.string().optional() }).optional(),
  tiebreaks: z.array(keys(measuring)).max(10).optional(),
  max: expression.optional(),
  rulings: rulings.optional(),
});

export type ScenarioFile = z.infer<typeof scenarioSchema>;
export type ParamEntry = z.infer<typeof param>;
export type ZoneEntry = z.infer<typeof zone>;
export type AreaEntry = Pick<ZoneEntry, 'circle' | 'box' | 'marker' | 'polygon' | 'without'>;
export type SetupEntry = z.infer<typeof setupStep>;
export type AwardEntry = z.infer<typeof award>;
export type PresenceEntry = Pick<AwardEntry, keyof typeof presence>;
export type WorthEntry = z.infer<typeof worth>;
export type Ruling = z.infer<typeof rulings>[number];
