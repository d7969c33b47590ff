format: 1
id: control
name: Control
system: kings-of-war
about: The table in six squares, each held by the greater unit strength.
credit: From Kings of War, third edition, by Mantic Games, as Shroud of the Reaper's area scenarios give it.

params:
  middle_width:
    type: length
    default: width / 3
    min: 1
    max: width - 2
    about: Width of the two middle squares; the others share the rest
  square_vp: { type: whole, default: 1, min: 0, max: 100, about: Points for a square }
  enemy_middle_vp:
    type: whole
    default: 2
    min: 0
    max: 100
    about: Points for the middle square of the opponent's half instead
  owners_choice: { default: true, about: The owner picks a square for a unit that has no majority in any }
  four_squares: { default: false, about: "Use the book's four squares for a 4' table, in place of the six" }

# Named for the half that they lie in, and left to right as side a sees them.
zones:
  a-left: { box: { x: &left [0, (width - middle_width) / 2], y: &near [0, depth / 2] } }
  a-middle: { box: { x: &middle [(width - middle_width) / 2, (width + middle_width) / 2], y: *near } }
  a-right: { box: { x: &right [(width + middle_width) / 2, width], y: *near } }
  b-left: { box: { x: *left, y: &far [depth / 2, depth] } }
  b-middle: { box: { x: *middle, y: *far } }
  b-right: { box: { x: *right, y: *far } }
  a-left-quarter: { box: { x: &left-half [0, width / 2], y: *near }, exists: four_squares }
  a-right-quarter: { box: { x: &right-half [width / 2, width], y: *near }, exists: four_squares }
  b-left-quarter: { box: { x: *left-half, y: *far }, exists: four_squares }
  b-right-quarter: { box: { x: *right-half, y: *far }, exists: four_squares }

scoring:
  - when: game-end
    if: not four_squares
    hold:
      a-left: square_vp
      a-middle: { a: square_vp, b: enemy_middle_vp }
      a-right: square_vp
      b-left: square_vp
      b-middle: { a: enemy_middle_vp, b: square_vp }
      b-right: square_vp
    in: majority
    by: strength
    owners_choice: owners_choice
  - when: game-end
    if: four_squares
    hold:
      a-left-quarter: { a: square_vp, b: enemy_middle_vp }
      a-right-quarter: square_vp
      b-left-quarter: square_vp
      b-right-quarter: { a: enemy_middle_vp, b: square_vp }
    in: majority
    by: strength
    owners_choice: owners_choice

max: if(four_squares, 3, 5) * square_vp + enemy_middle_vp

rulings:
  - basis: site
    rule: The middle square of the opponent's half pays 2, and any other 1. Mantic's rules agree.
    params: [enemy_middle_vp, square_vp]
  - basis: site
    rule: >-
      There are six squares on any table. On a 4' table Mantic's rules (chapter 17) have four, and the far one on your
      right pays 2.
    params: [four_squares]
    try: []
  - basis: ours
    rule: The first player declares every undecided unit, then the second. Each plays for the best margin, then for the most points.
    params: [owners_choice]
