# yaml-language-server: $schema=../schemas/board.schema.json
# The traditional start, though it cannot be won: the best is two pegs.
name: European
directions: orthogonal
layout: |
  . . o o o . .
  . o o o o o .
  o o o o o o o
  o o o _ o o o
  o o o o o o o
  . o o o o o .
  . . o o o . .
pars:   # by pegtool par
  classic: {moves: 18, proven: true, of: "e2c8d612", line: "d6-d4, d3-d5, b6-d6-d4, c4-c6, a5-c5, b3-d3-d5-b5-b3, c7-c5, f6-d6, e4-e6-c6, g5-e5, b2-b4, c1-c3, f3-d3-b3-b5-d5-f5, g3-g5-e5, e7-c7-c5, e1-e3, d1-d3-f3-f5-d5-b5, a3-a5-c5"}
  c1: {moves: 20, proven: true, of: "c73c2e5a", line: "e1-c1, d3-d1, d5-d3, f2-d2-d4, e4-e2, g3-e3, b5-d5-d3-f3, c7-c5, d7-d5-b5, b2-d2, f6-d6, c1-e1-e3, c4-c2-e2-e4-e6, g5-g3-e3, a5-c5, a3-c3, f5-f3-d3-b3-b5, b6-b4, e7-e5, a4-c4-c6-e6-e4"}
  d1: {moves: 18, proven: true, of: "dae45f8f", line: "d3-d1, d5-d3, f2-d2-d4, e4-e2, g3-e3, f5-f3-d3-d5-f5, b2-d2, e1-e3, f6-f4, c4-c2-e2, e7-e5, a3-c3, b5-d5-f5-f3-d3-b3, c1-e1-e3, a5-a3-c3, c7-c5, d7-d5-b5-b3-d3-f3, g5-g3-e3"}
  b2: {moves: 19, proven: true, of: "0f7b60fd", line: "d2-b2, f2-d2, e4-e2-c2, g3-e3, b2-d2, e6-e4-e2, e1-e3, g5-e5, c4-c2-e2-e4-e6, e7-e5, c6-c4-e4-e6, c7-e7-e5, a5-c5, a4-c4-c6-e6, f6-d6, g4-e4-e6-c6, b6-d6-d4-d2, d1-d3, a3-c3-e3"}
  c2: {moves: 18, proven: true, of: "0baa24a2", line: "c4-c2, c1-c3, e4-c4-c2, d2-d4, e1-c1-c3, f2-d2, a4-c4-c2-e2-e4-c4, b6-b4, d5-b5, a5-c5, g3-e3, a3-c3, f5-d5-b5-b3-d3-f3, c7-c5-c3, e7-e5, g5-g3-e3, d7-d5-f5-f3-d3-b3, b2-b4"}
  d2: {moves: 20, proven: true, of: "cda3664e", line: "b2-d2, c4-c2, c1-c3, a4-c4-c2, b6-b4, d5-b5, a5-c5, d7-d5-b5, e1-c1-c3, f6-d6, e4-e6, e7-e5, c7-c5, e2-c2-c4-c6-e6-e4-e2, f2-d2, g3-e3, a3-c3, g4-e4-e2-c2-c4-e4, g5-e5-e3-c3, b5-b3-d3"}
  c3: {moves: 18, proven: true, of: "a02f1eb1", line: "a3-c3, d3-b3, a5-a3-c3, b5-b3, b2-b4, f3-d3-b3-b5, c1-c3, e1-e3, b6-b4, d5-b5-b3-d3-f3, g3-e3, f5-d5-d3-f3, g5-g3-e3, e7-e5, d1-d3-f3-f5-d5, c7-c5-e5, d7-d5-f5, f6-f4-d4-b4"}
  d3: {moves: 21, proven: true, of: "9bf862ae", line: "d5-d3, f4-d4, f6-f4, b5-d5-f5, e7-e5, c7-c5, g4-e4-e6-c6, g5-e5, f2-f4, b6-d6, d3-f3, g3-e3, b3-d3-f3-f5-d5-b5, c1-c3, a5-c5, e1-e3, d7-d5-b5, a3-a5-c5, c4-e4-e2-c2, b2-d2, d1-d3-b3-b5-d5"}
