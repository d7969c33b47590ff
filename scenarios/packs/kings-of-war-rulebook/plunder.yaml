format: 1
id: plunder
name: Plunder
about: Five counters lie along the centre line. Each player names one to be worth double.

params:
  named_vp: { type: whole, default: 2, min: 1, max: 100, about: Points for a counter that a player has named }
  spacing:
    type: length
    default: min(12, width / if(fewer_counters, 3, 5))
    min: 1
    max: width / if(fewer_counters, 2, 4)
    about: From each counter to the next

setup:
  - place: loot
    exists: not fewer_counters
    at:
      [
        [width / 2 - 2 * spacing, depth / 2],
        [width / 2 - spacing, depth / 2],
        [width / 2, depth / 2],
        [width / 2 + spacing, depth / 2],
        [width / 2 + 2 * spacing, depth / 2],
      ]
    nominated: named_vp
    starts: roll-off
  - { place: centre, exists: fewer_counters, at: [[width / 2, depth / 2]] }
  - { place: flank, exists: fewer_counters, at: [[width / 2 - spacing, depth / 2], [width / 2 + spacing, depth / 2]] }

tokens:
  loot: { carrier_has: Laden }
  centre: { carrier_has: Laden }
  flank: { carrier_has: Laden }

scoring:
  - when: game-end
    if: strength_limit
    hold: &worths { loot: worth, centre: named_vp, flank: 1 }
    holder: carrier
    per_carrier: strength
  - { when: game-end, if: not strength_limit, hold: *worths, holder: carrier }

rulings:
  - basis: base
    rule: A unit with strength takes a counter by ending its move on it. Its speed is then 5 at most. Whoever routs it in melee takes its counters, and otherwise they fall where it stood.
  - basis: base
    rule: The counters lie 12" apart. A 4' table has three, of which the central one is worth double, and the players name none.
    params: [spacing, fewer_counters, named_vp]
