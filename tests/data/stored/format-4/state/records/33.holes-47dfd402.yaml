format: 2
imported: []
records:
  - {problem: 017018/17, aided: false, pegs: 1, perfect: true, moves: 5}
