let made = 0;

/** A Kings of War unit, 4" by 3". */
export const unit = (side, x, y, strength, more = {}) => ({
  id: `${side}${++made}`,
  side,
  shape: { x, y, width: 4, depth: 3 },
  strength,
  ...more,
});

/** A Warmachine model on a 2" base. */
export const model = (side, x, y, role, more = {}) => ({
  id: `${side}${++made}`,
  side,
  shape: { x, y, diameter: 2 },
  role,
  cost: 4,
  ...more,
});

/** Both turn ends of a round. What `last` holds happens in the second. */
export const round = (number, last = {}) => [
  { at: 'turn-end', round: number, side: 'a' },
  { at: 'turn-end', round: number, side: 'b', ...last },
];
