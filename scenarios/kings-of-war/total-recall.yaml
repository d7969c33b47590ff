format: 1
id: total-recall
name: Total Recall
system: kings-of-war
about: Three small circles on the centre line, each inside a large one.
credit: By Shroud of the Reaper (shroudofthereaper.co.uk).

params:
  inner: { type: length, default: 3, min: 1, max: 12, about: Radius of each inner circle }
  outer: { type: length, default: 9, min: inner, max: 24, about: Radius of each outer circle }
  inset:
    type: length
    default: width / 6
    min: 0
    max: width / 2
    about: From each short edge to its circles' centre
  inner_vp: { type: whole, default: 2, min: 0, max: 100, about: Points for an inner circle }
  outer_vp: { type: whole, default: 1, min: 0, max: 100, about: Points for an outer circle }
  count_once: { default: true, about: A unit counts in only one circle }

zones:
  left-core: { circle: { x: inset, y: depth / 2, radius: inner } }
  left-ring: { circle: { x: inset, y: depth / 2, radius: outer } }
  middle-core: { circle: { x: width / 2, y: depth / 2, radius: inner } }
  middle-ring: { circle: { x: width / 2, y: depth / 2, radius: outer } }
  right-core: { circle: { x: width - inset, y: depth / 2, radius: inner } }
  right-ring: { circle: { x: width - inset, y: depth / 2, radius: outer } }

scoring:
  - when: game-end
    # A unit counts in the first of these that takes it: inner before outer, the middle before a flank.
    hold:
      middle-core: inner_vp
      left-core: inner_vp
      right-core: inner_vp
      middle-ring: outer_vp
      left-ring: outer_vp
      right-ring: outer_vp
    in: majority
    by: strength
    once: count_once

balance: true # by the system's table
max: min(balance_total, 3 * (inner_vp + outer_vp))

rulings:
  - { basis: ours, rule: "The circles stand at one, three and five sixths of the centre line.", params: [inset] }
  - basis: ours
    rule: An inner circle pays 2 and an outer one 1. The source gives only their sum.
    params: [inner_vp, outer_vp]
  - { basis: ours, rule: A unit in two circles of one size counts for the middle one., params: [count_once] }
