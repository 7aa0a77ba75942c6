# yaml-language-server: $schema=../schemas/board.schema.json
name: Asymmetric 3-3-2-2
directions: orthogonal
layout: |
  . . o o o . . .
  . . o o o . . .
  . . o o o . . .
  o o o o o o o o
  o o o _ o o o o
  o o o o o o o o
  . . o o o . . .
  . . o o o . . .
pars:   # by pegtool par
  classic: {moves: 18, proven: true, of: "fa6c223a", line: "d7-d5, f6-d6, e8-e6, e5-e7, c6-e6, f4-f6-d6, c8-c6-e6, c4-c6, a5-c5-c7, e3-e5-c5, a4-c4-e4, h4-f4-d4, c2-c4-e4, e1-e3-c3, h6-f6-d6, a6-c6-c8-e8-e6-c6-c4-c2-e2, c1-e1-e3-e5, h5-f5-d5"}
