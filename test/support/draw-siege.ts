// Drawing in the workbench from nothing, with the text closed.
import { handling } from './workbench.js';

export async function startDrawing(user, title, game = 'Kings of War') {
  await user.press('New scenario');
  await user.field('For which game?').selectOption(game);
  await user.enter('What is it called?', title);
  return user;
}

/** The drawing form that is open, or one group of its fields, such as "Side b". */
export function form({ page }, group) {
  const open = page.locator('.form');
  return handling(group ? open.getByRole('group', { name: group, exact: true }) : open);
}

/** Types or picks each value in turn. */
export async function fillIn(fields, values) {
  for (const [label, value] of Object.entries(values)) {
    if (value instanceof Object) await fields.field(label).selectOption(value);
    else await fields.enter(label, value);
  }
}

/**
 * The Attacker has 2,000 points, and wins by clearing the keep. The Defender has 800, of which 30% come late,
 * behind two walls. `defender_army` is the parameter that evens it.
 */
export async function drawSiege(user) {
  await startDrawing(user, 'The Last Keep');
  const fields = form(user);
  await user.press('Sides');
  await fillIn(form(user, 'Side a'), { Name: 'Attacker' });
  await fillIn(form(user, 'Side b'), {
    Name: 'Defender',
    'Army points': 800,
    'Points for holding out': 1,
    'Deploys in': { label: 'A box' },
    Width: 48,
    Depth: 18,
  });
  await fillIn(fields, { 'Who goes first': { label: 'The Attacker' } });
  await user.press('Add a circle');
  await fillIn(fields, {
    Name: 'keep',
    'From edge a': 39,
    Points: 2,
    'Who scores it': { label: 'Only the Attacker' },
    'Who holds it': { label: 'A side that is there alone' },
  });
  await user.press('Add terrain');
  await fillIn(fields, { Name: 'Wall', 'From the left': 23, 'From edge a': 29.5, Width: 18 });
  await user.press('Mirror left to right');
  await user.press('Reserves');
  await user.press('Add reserves');
  await fillIn(fields, { '% held back': 30, 'From round': 2, 'Roll to arrive': { label: '4+' }, 'Latest round': 4 });
  return user;
}
