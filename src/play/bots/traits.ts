/**
 * What a bot cares about. Values are in shares of the game: all the points still to be scored are worth `scenario`,
 * and a whole army `material`. The figures were chosen by playing settings against each other, never by a balance figure.
 */
export interface Traits {
  scenario: number;
  material: number;
  /** The weight on what it can do to the enemy now. */
  attack: number;
  /** The weight on what the enemy can do in reply. At 0 it does not look. */
  caution: number;
  /** The weight on next turn's charges. */
  prospect: number;
  /** The pull towards the best enemy to fight, for each turn's march. */
  pursuit: number;
  /** Damage that does not kill, beside a kill. */
  wounds: number;
  /** How far it counts on friends that have yet to move. */
  support: number;
  /** What points a turn later are worth. */
  patience: number;
  /** How much later than it must a piece dares to set out for a zone. Below 1 it is early. */
  nerve: number;
  /** A piece whose loss ends the game. */
  vital: number;
  /** Whether it shares its pieces out between zones. Without it, each makes for its own best zone. */
  assigns: boolean;
  /** Whether it knows how long is left. */
  clock: boolean;
  /** Whether it reckons with the enemy in zones. */
  contests: boolean;
  /** Whether it keeps to its deployment zone. */
  staysHome: boolean;
  /** Whether it picks its edge, elements and markers with purpose. */
  drafts: boolean;
}

export const STEADY: Traits = {
  scenario: 1,
  material: 1.2,
  attack: 1,
  caution: 0.7,
  prospect: 0.35,
  pursuit: 0.15,
  wounds: 0.4,
  support: 0.7,
  patience: 0.8,
  nerve: 1,
  vital: 1,
  assigns: true,
  clock: true,
  contests: true,
  staysHome: false,
  drafts: true,
};

/** The probes: each is `steady` with one side of the game left out. */
export const BRAWLER: Traits = { ...STEADY, scenario: 0, clock: false };
export const RUSH: Traits = {
  ...STEADY,
  attack: 0.01,
  caution: 0,
  prospect: 0,
  pursuit: 0,
  nerve: 0.6,
  contests: false,
};
export const TURTLE: Traits = { ...STEADY, pursuit: 0, staysHome: true };
