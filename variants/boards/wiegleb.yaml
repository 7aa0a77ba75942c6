# yaml-language-server: $schema=../schemas/board.schema.json
name: German (Wiegleb)
directions: orthogonal
layout: |
  . . . o o o . . .
  . . . o o o . . .
  . . . o o o . . .
  o o o o o o o o o
  o o o o _ o o o o
  o o o o o o o o o
  . . . o o o . . .
  . . . o o o . . .
  . . . o o o . . .
pars:   # by pegtool par
  classic: {moves: 23, proven: false, of: "9599d20a", line: "e7-e5, g6-e6, e5-e7, f4-f6, f7-f5, d4-f4, g4-e4, i4-g4, b4-d4-f4-h4, c6-c4, f2-f4-f6, d3-f3, d1-d3, d6-d4-d2, a6-c6, d8-d6-b6, a4-a6-c6, f1-d1-d3, f9-f7-d7, i6-i4-g4, h6-h4-f4-f2-d2-d4-b4-b6-d6-d8-f8, d9-f9-f7-f5, g5-e5"}
