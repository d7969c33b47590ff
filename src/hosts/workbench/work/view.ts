// The two ways through the page, and where the user is in them.
import * as z from 'zod';
import { remembered } from '../kept/remembered.js';

/** The steps of each job in order, and the views of each step. */
const WAYS = {
  'Design a scenario': {
    Draw: ['Draw'],
    Explain: ['Causes', 'Replay', 'Sweep'],
    Mend: ['Tune', 'Audit'],
    Print: ['Handout'],
    Share: ['Share'],
  },
  'Run an event': {
    'Set up': ['Set up'],
    Choose: ['Rounds', 'Counts'],
    Pack: ['Pack'],
    'Real results': ['Real results'],
  },
} as const;

export type Way = keyof typeof WAYS;
type ViewsOf<Steps> = Steps extends Record<string, readonly (infer Name)[]> ? Name : never;
export type ViewName = ViewsOf<(typeof WAYS)[Way]> | 'My scenarios';

export const WAY_NAMES = Object.keys(WAYS) as Way[];
export const stepsOf = (name: Way): [string, readonly ViewName[]][] => Object.entries(WAYS[name]);
export const viewsOf = (name: Way): ViewName[] => stepsOf(name).flatMap(([, views]) => views);
export const wayOf = (name: ViewName): Way | undefined => WAY_NAMES.find((one) => viewsOf(one).includes(name));

export const view = remembered<ViewName>('view', z.enum([...WAY_NAMES.flatMap(viewsOf), 'My scenarios']), 'Draw');
/** My scenarios belongs to both ways, and leaves this as it was. */
export const way = remembered<Way>('way', z.enum(WAY_NAMES), 'Design a scenario');

view.subscribe((name) => {
  way.value = wayOf(name) ?? way.peek();
});

export const isOrganising = (): boolean => way.value === 'Run an event';

/** For a button that may lie far down the page. */
export function goTo(name: ViewName): void {
  view.value = name;
  scrollTo(0, 0);
}
