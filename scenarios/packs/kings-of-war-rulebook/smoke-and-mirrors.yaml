format: 1
id: smoke-and-mirrors
name: Smoke and Mirrors
about: Ten face-down counters are turned up two a round, and pay their holders at the end.

params:
  reveal_round: { type: whole, default: 1, min: 1, max: 20, about: From the end of this round each player turns one up }

setup:
  - place: bluff
    exists: not fewer_counters
    count: 10
    worths: [2, 1, 1, 0, 0]
    revealed_by_turns_from: reveal_round
    area: { box: { x: [0, width], y: [depth / 2, depth] }, seen_from: each }
    starts: roll-off
    apart: apart
    edge_gap: edge_gap
  - place: counter
    exists: fewer_counters
    count: 6
    worths: [2, 1, 0]
    revealed_by_turns_from: reveal_round
    area: { box: { x: [0, width], y: [depth / 2, depth] }, seen_from: each }
    starts: roll-off
    apart: apart
    edge_gap: edge_gap

scoring:
  - { when: game-end, hold: [bluff, counter], within: range }

rulings:
  - basis: base
    rule: Each player lays counters worth 2, 1, 1, 0 and 0 face down in the enemy half, or 2, 1 and 0 on a 4' table. We deal out the order in which they are laid.
    params: [fewer_counters]
    try: []
  - basis: base
    rule: After every round, each player turns up a counter in their own half. The book rolls off for who starts, and we let the first player.
    params: [reveal_round]
