# A game of Pegboard. To open it: pegboard --load FILE
format: 1
board: my-board
geometry:
  name: {en: My board}
  directions:
    lattice: square
    steps: [[0, -1], [-1, 0], [1, 0], [0, 1]]
  layout:
    - "o o _ o"
game: classic
start:
  pegs: [a1, b1, d1]
  finish: c1
jumps: [a1-c1]
undone: []
aided: false
