format: 1
id: raze
name: Raze
about: Each player places three markers in the enemy half, and burns them for points. The centre pays at the end.

params:
  markers:
    type: whole
    default: if(width <= 48, 4, 6)
    min: 0
    max: 12
    about: How many markers the players place
  first_round: { type: whole, default: 2, min: 1, max: 20, about: The first round in which a marker can be razed }
  from_line: { type: length, default: 6, min: 0, max: depth / 2, about: From the centre line to each placed marker }

setup:
  - { place: centre, at: [[width / 2, depth / 2]] }
  - place: target
    count: markers
    area: { box: { x: [0, width], y: [depth / 2 + from_line, depth / 2 + from_line] }, seen_from: each }
    starts: roll-off
    apart: apart
    edge_gap: edge_gap

scoring:
  # A side razes only the markers that it placed.
  - when: turn-end
    if: own_turn and round >= first_round
    hold: { target: placed }
    within: range
    after: destroy
  - { when: game-end, hold: centre, within: range }

rulings:
  - basis: base
    rule: Each player places three markers, or two on a 4' table, 6" into the enemy half.
    params: [markers, from_line]
  - basis: base
    rule: From round 2, holding one of your markers as your turn ends pays a point and removes it.
    params: [first_round]
