format: 1
id: kings-of-war-rulebook
name: Kings of War rulebook
about: The twelve scenarios of the third edition's rulebook.
scenarios:
  - pillage
  - loot
  - push
  - dominate
  - invade
  - control
  - kill
  - raze
  - plunder
  - fools-gold
  - smoke-and-mirrors
  - salt-the-earth

differences:
  dominate: The book compares the two totals of strength as they stand. Ours squeezes them into 7 points, which changes the margin and never the winner.
  invade: The book compares the two totals of strength as they stand. Ours squeezes them into 7 points, which changes the margin and never the winner.
  control: On a 4' table the book has four squares, which `four_squares` gives. Its players settle a unit that straddles squares as it moves, and ours do so at the end.

# The rest is shared by the scenarios in this folder. Each gets the parameters that it reads, with their rulings.
system: kings-of-war
credit: Mantic Games' Kings of War, third edition, restated from chapters 16 and 17 of its online rules (companion.manticgames.com)

params:
  range: { type: length, default: 3, min: 0, max: 12, about: A unit with any part this near a marker counts for it }
  apart: { type: length, default: 12, min: 0, max: 24, about: The least gap between markers }
  edge_gap: { type: length, default: 3, min: 0, max: 12, about: The least gap from a marker to an edge of the table }
  strength_limit: { default: false, about: A unit scores no more counters than its strength }
  fewer_counters: { type: flag, default: width <= 48, about: Use the book's counters for a 4' table }

rulings:
  - basis: base
    rule: The greater strength within 3" holds a marker, and one unit may count for several.
    params: [range]
  - basis: base
    rule: A unit scores every counter that it carries. Some events let it score no more than its strength.
    params: [strength_limit]
  - basis: base
    rule: Markers keep 12" from each other, and 3" from blocking terrain.
    params: [apart]
  - basis: ours
    rule: Markers keep 3" from the table's edges. We found no such gap in the book.
    params: [edge_gap]
