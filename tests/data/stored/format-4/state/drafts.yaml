format: 4
board:
  name: ""
  pegs: [0, 1, 3]
  holes: [0, 1, 2, 3]
  compass: [0, 2, 4, 6]
  rows: 9
  lattice: square
  mirror: none
position:
  name: ""
  pegs: [2, 3]
  goal: [2]
  on: 4.holes-ef396bee.yaml
open: neither
