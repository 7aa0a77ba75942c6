format: 2
imported: [b445b810]
records:
  - {problem: 017018/17, aided: false, pegs: 1, perfect: true, moves: 5}
