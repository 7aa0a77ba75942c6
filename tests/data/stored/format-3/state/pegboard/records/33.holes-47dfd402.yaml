format: 2
imported: []
records:
  - {problem: 00381/11/18, aided: false, pegs: 2, perfect: true, moves: 2}
