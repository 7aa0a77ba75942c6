# yaml-language-server: $schema=../schemas/board.schema.json
name: Square 6×6
directions: orthogonal
layout: |
  o o o o o o
  o o o o o o
  o o _ o o o
  o o o o o o
  o o o o o o
  o o o o o o
pars:   # by pegtool par
  classic: {moves: 15, proven: true, of: "983a5d76", line: "a3-c3, b1-b3, b4-b2, d4-b4, f4-d4, c6-c4-e4, a5-c5, e6-c6-c4, d3-b3-b5, f2-f4-d4-d6, d1-d3-f3, f1-d1-b1-b3, f6-f4-f2-d2-b2-b4-d4, a6-c6-e6-e4-c4, a1-a3-a5-c5-c3"}
