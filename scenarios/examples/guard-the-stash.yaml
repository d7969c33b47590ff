# Nobody holds a stash, so both sides can score in one round.
format: 1
id: guard-the-stash
name: Guard the Stash
system: warmachine
about: From round 2, score a point for having a model beside each of two stashes.
credit: After a strategy for Malifaux, second edition, by Wyrd Miniatures.

params:
  rounds: 5
  army_points: 35
  offset: { type: length, default: 5, min: 2, max: 20, about: From the table's centre to each stash }
  range: { type: length, default: 2, min: 0, max: 12, about: How near a stash a model must be }

zones:
  left: { circle: { x: width / 2 - offset, y: depth / 2, diameter: 50mm }, keep_clear: [obstruction, obstacle] }
  right: { circle: { x: width / 2 + offset, y: depth / 2, diameter: 50mm }, keep_clear: [obstruction, obstacle] }

scoring:
  - when: round-end
    if: round >= 2 and counted == 2
    count: [left, right]
    within: range
    at_most: 1 # more models at one stash do not make up for none at the other
    points: 1

max: rounds - 1

rulings:
  - { basis: ours, rule: Models may stand on a stash. In the source it blocks them. }
