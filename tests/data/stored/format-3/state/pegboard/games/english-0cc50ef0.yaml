# A game of Pegboard. To open it: pegboard --load FILE
format: 3
board: english
geometry:
  name: {el: Αγγλική, en: English}
  directions:
    lattice: square
    steps: [[0, -1], [-1, 0], [1, 0], [0, 1]]
  layout:
    - ". . o o o . ."
    - ". . o o o . ."
    - "o o o o o o o"
    - "o o o _ o o o"
    - "o o o o o o o"
    - ". . o o o . ."
    - ". . o o o . ."
game: ""
start:
  pegs: [c3, d3, c4, d4]
  finish: [e3, e4]
jumps: [c3-e3]
undone: [c4-e4]
aided: false
