# yaml-language-server: $schema=../schemas/board.schema.json
# The centre is not the start, because that game cannot be won.
name: Hexagon
directions: triangular
layout: |2
     o o o o
    o o o o o
   o o _ o o o
  o o o o o o o
   o o o o o o
    o o o o o
     o o o o
pars:   # by pegtool par
  classic: {moves: 15, proven: true, of: "f289a349", line: "c5-c3, e5-c5, f7-d5, d7-f7, a2-c4-e6, b5-d5, a4-a2, d3-b3, c1-c3-e5-c5, g5-e5, e2-c2, a1-c3-a3-a1-c1, d1-b1-d3-f5-d5-b5-d7-d5, g4-e2-e4, g7-g5-e3-e5-g7-e7-e5-c5-a3"}
