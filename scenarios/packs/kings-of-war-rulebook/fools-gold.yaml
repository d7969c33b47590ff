format: 1
id: fools-gold
name: Fool's Gold
about: Ten face-down counters are all turned up after round 3, and pay their holders at the end.

params:
  reveal_round: { type: whole, default: 3, min: 1, max: 20, about: The counters are turned up as this round ends }

setup:
  - place: bluff
    exists: not fewer_counters
    count: 10
    worths: [2, 1, 1, 0, 0]
    hidden_until: reveal_round
    area: { box: { x: [0, width], y: [depth / 2, depth] }, seen_from: each }
    starts: roll-off
    apart: apart
    edge_gap: edge_gap
  - place: counter
    exists: fewer_counters
    count: 6
    worths: [2, 1, 0]
    hidden_until: reveal_round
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
