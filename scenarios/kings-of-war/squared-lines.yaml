format: 1
id: squared-lines
name: Squared Lines
system: kings-of-war
about: Six squares along the centre line, one of them worth double.
credit: From Shroud of the Reaper's area scenarios (shroudofthereaper.co.uk).

params:
  band_depth: { type: length, default: 12, min: 1, max: depth, about: "Depth of the squares, across the centre line" }
  square_vp: { type: whole, default: 1, min: 0, max: 100, about: Points for a square }
  bonus_square: { type: whole, default: 4, min: 1, max: 6, about: "Which square pays more, counted from side a's left" }
  bonus_vp: { type: whole, default: 2, min: 0, max: 100, about: Points for that square instead }

zones:
  square-1: { box: { x: [0, width / 6], y: &band [(depth - band_depth) / 2, (depth + band_depth) / 2] } }
  square-2: { box: { x: [width / 6, width / 3], y: *band } }
  square-3: { box: { x: [width / 3, width / 2], y: *band } }
  square-4: { box: { x: [width / 2, 2 * width / 3], y: *band } }
  square-5: { box: { x: [2 * width / 3, 5 * width / 6], y: *band } }
  square-6: { box: { x: [5 * width / 6, width], y: *band } }

scoring:
  # No owner's choice here: a unit with no majority in a square is in none.
  - when: game-end
    hold:
      square-1: if(bonus_square == 1, bonus_vp, square_vp)
      square-2: if(bonus_square == 2, bonus_vp, square_vp)
      square-3: if(bonus_square == 3, bonus_vp, square_vp)
      square-4: if(bonus_square == 4, bonus_vp, square_vp)
      square-5: if(bonus_square == 5, bonus_vp, square_vp)
      square-6: if(bonus_square == 6, bonus_vp, square_vp)
    in: majority
    by: strength

max: 5 * square_vp + bonus_vp

rulings:
  - basis: ours
    rule: The source's first player is side a, so the square right of centre as side a sees it pays 2, whoever holds it. The others pay 1.
    params: [bonus_square, bonus_vp, square_vp]
