format: 4
board:
  name: Ωμέγα
  pegs: [20, 21, 23]
  holes: [20, 21, 22, 23]
  compass: [2, 6]
  rows: 9
  lattice: square
  mirror: none
open: board
