# Markers that the players place in turn.
format: 1
id: placed-markers
name: Placed Markers
system: kings-of-war
about: The players take turns to place three to seven markers, then fight for them.

params:
  markers: { default: d5+2, min: 1, max: 12, about: "How many markers: a number, or dice" }
  apart: { type: length, default: 12, min: 0, max: 24, about: The least between two markers }
  range: { type: length, default: 3, min: 0, max: 12, about: A unit with any part this near a marker counts for it }
  marker_vp: { type: whole, default: 1, min: 0, max: 100, about: Points for each marker }

setup:
  - place: marker
    count: markers
    apart: apart
    edge_gap: 3
    # Between the deployment zones.
    area:
      box: { x: [0, width], y: ["max(deploy_first, deploy_second)", "depth - max(deploy_first, deploy_second)"] }

scoring:
  - when: game-end
    hold: { marker: marker_vp }
    within: range
    by: strength
