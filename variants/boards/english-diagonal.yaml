# yaml-language-server: $schema=../schemas/board.schema.json
name: English with diagonals
directions: eight-way
layout: |
  . . o o o . .
  . . o o o . .
  o o o o o o o
  o o o _ o o o
  o o o o o o o
  . . o o o . .
  . . o o o . .
pars:   # by pegtool par
  classic: {moves: 16, proven: false, of: "939e6110", line: "d6-d4, f5-d5, e7-e5, f4-d6, c5-e5, a5-c5, d3-f5-d5-b5, c7-e5, e2-e4-e6, g3-e3, b3-d3-f3, g5-g3-e3-c5-c7-e7-e5, a3-a5-c5, c1-e3, e1-c1-c3, b4-d6-f4-d2-b4-d4"}
