# The draft has one pick, and the first player makes it.
format: 1
id: draft-order
name: Uneven draft
system: kings-of-war

setup:
  - { draft: element, count: 1, starts: first }

scoring:
  - { when: round-end, hold: element, within: 3 }
