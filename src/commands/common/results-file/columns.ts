/** The columns that `--column` maps. The players as a row lists them are sides a and b. */
export const RESULT_COLUMNS = [
  'scenario',
  'winner',
  'a_points',
  'b_points',
  'a_player',
  'b_player',
  'went_first',
  'ending',
  'game',
  'status',
  'first_points',
  'second_points',
] as const;

export const COLUMN_LABELS: Readonly<Record<(typeof RESULT_COLUMNS)[number], string>> = {
  scenario: 'The scenario',
  winner: 'The winner',
  a_points: "Side a's points",
  b_points: "Side b's points",
  a_player: "Side a's player",
  b_player: "Side b's player",
  went_first: 'Who went first',
  ending: 'How it ended',
  game: "The game's id",
  status: "The game's status",
  first_points: "The first player's points",
  second_points: "The second player's points",
};
