format: 1
scenarios: [dominate, hold-the-line] # ids, or paths from this file
set: { extra_round: 0.5 } # optional
expect:
  - first_share in 0.4..0.6 # for every scenario
  - dominate: draw_rate <= 0.1 # for one
