format: 1
id: stockpile
name: Stockpile
system: kings-of-war
about: Three piles of counters lie on the centre line. A unit takes one from a pile each turn.
credit: Shroud of the Reaper (shroudofthereaper.co.uk), restated

params:
  centre_pile: { type: whole, default: 3, min: 1, max: 10, about: Counters in the central pile }
  side_pile: { type: whole, default: 2, min: 1, max: 10, about: Counters in each of the other two }
  strength_limit: { default: true, about: A unit scores no more counters than its strength }
  apart: { type: length, default: 12, min: 0, max: 24, about: The least gap between markers }
  edge_gap: { type: length, default: 3, min: 0, max: 12, about: The least gap from a marker to an edge of the table }

setup:
  - { place: centre, at: [[width / 2, depth / 2]], pile: centre_pile }
  - place: loot
    count: 2
    pile: side_pile
    area: { box: { x: [0, width], y: [depth / 2, depth / 2] } }
    before_sides: true
    starts: roll-off
    apart: apart
    edge_gap: edge_gap

tokens:
  centre: { carrier_has: Laden }
  loot: { carrier_has: Laden }

scoring:
  - { when: game-end, if: strength_limit, hold: [centre, loot], holder: carrier, per_carrier: strength }
  - { when: game-end, if: not strength_limit, hold: [centre, loot], holder: carrier }

rulings:
  - basis: base
    rule: A unit with strength takes a counter by ending its move on it. Its speed is then 5 at most. Whoever routs it in melee takes its counters, and otherwise they fall where it stood.
  - basis: base
    rule: A unit scores no more counters than its strength. This is one event's rule, and not the book's.
    params: [strength_limit]
