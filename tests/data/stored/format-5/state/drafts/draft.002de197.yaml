format: 5
name: ""
pegs: [20, 21, 22, 23, 24]
holes: [20, 21, 22, 23, 24]
compass: [0, 2, 4, 6]
rows: 9
lattice: square
mirror: across
begun: true
open: false
