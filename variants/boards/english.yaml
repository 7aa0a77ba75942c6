# yaml-language-server: $schema=../schemas/board.schema.json
name: English
directions: orthogonal
layout: |
  . . o o o . .
  . . o o o . .
  o o o o o o o
  o o o _ o o o
  o o o o o o o
  . . o o o . .
  . . o o o . .
pars:   # by pegtool par
  classic: {moves: 18, proven: true, of: "a7319d61", line: "b4-d4, c6-c4, a5-c5, d5-b5, f5-d5, c3-c5, e7-e5, c1-c3, e4-e6, c7-e7-e5, e2-e4-e6-c6-c4-c2, g3-e3, d3-f3, e1-c1-c3, g5-g3-e3, a3-a5-c5-e5, b3-d3-d5-f5-f3-d3, d2-d4"}
  c1: {moves: 16, proven: true, of: "4b55eb5a", line: "c3-c1, c5-c3, c7-c5, e2-c2-c4-c6, e4-e2, e1-e3, e6-e4-e2, g3-e3, e7-c7-c5-e5, a5-c5, e2-e4-c4-c6-e6-e4, a3-c3, g5-e5-e3, a4-c4-c2, g4-e4-e2, c1-c3-e3-e1-c1"}
  d1: {moves: 18, proven: true, of: "8d5ca9b6", line: "d3-d1, b3-d3, d4-d2, c1-c3, f3-d3-b3, e5-e3, g5-e5, d5-f5, e2-e4, e7-e5-e3, a3-c3, g3-g5-e5, b5-d5-f5-f3-d3-b3, c7-c5, a5-a3-c3, c4-c2, e1-c1-c3, d7-d5-b5-b3-d3-d1"}
  c2: {moves: 16, proven: true, of: "b4da3a8b", line: "c4-c2, c1-c3, c6-c4-c2, a5-c5, e6-c6-c4, e4-e6, g5-e5, a3-c3-c5, e2-e4-c4-c6, g3-e3, e1-c1-c3, c7-c5, e6-e4-e2-c2-c4-c6, g4-e4, e7-c7-c5-e5-e3-c3, a4-c4-c2"}
  d2: {moves: 19, proven: true, of: "054b7e0a", line: "d4-d2, b3-d3, c1-c3, c4-c2, e1-c1-c3, c6-c4-c2, a5-c5, d5-b5, f5-d5, e7-e5, e4-e6, e2-e4, g3-e3-e5, d5-f5-f3, g5-g3-e3, a3-a5-c5, c7-e7-e5, c2-e2-e4-e6-c6-c4, b4-d4-d2"}
  c3: {moves: 15, proven: true, of: "d86012e5", line: "c5-c3, c7-c5, c2-c4-c6, a3-c3, e4-c4-c2, e2-e4, e5-e3, e7-e5, c1-c3, a4-c4-c2-e2-e4-e6, a5-c5-e5-e7-c7-c5, g3-e3-c3, g5-e5, g4-e4-e6-c6-c4-c2, e1-c1-c3"}
  d3: {moves: 16, proven: true, of: "0458f914", line: "f3-d3, e5-e3, e7-e5, e2-e4-e6, c7-e7-e5, c3-e3, c6-e6-e4-e2, g5-e5, d5-f5, e1-e3, a3-c3, g3-g5-e5, b5-d5-f5-f3-d3-b3, c1-c3-c5, a5-a3-c3, d1-d3-d5-b5-b3-d3"}
  cross: {moves: 5, proven: true, of: "c6a9a178", line: "d3-b3, d5-d3, e3-c3, b3-d3, d2-d4"}
  plus: {moves: 6, proven: true, of: "0cd7aa62", line: "c4-a4, e4-c4, d2-d4-b4, d6-d4, a4-c4-e4, f4-d4"}
  triangle: {moves: 5, proven: true, of: "45a42b74", line: "d4-d6, f5-d5, c5-c3-e3-e5-c5, b5-d5, d6-d4"}
  fireplace: {moves: 8, proven: true, of: "cd7ae810", line: "d3-f3, e1-e3, e4-e2, c1-e1-e3, f3-d3, d2-d4-b4, c2-c4, b4-d4"}
  calvary: {moves: 9, proven: true, of: "0e0bfc8e", line: "c7-c5-e5, c3-a3, d7-d5-f5, e3-c3, e7-e5, f5-d5-d3-b3, d1-d3, a3-c3-e3, f3-d3"}
  arrow: {moves: 9, proven: true, of: "048ab392", line: "c3-a3, c7-c5-e5, d7-d5-f5, e3-c3, e7-e5, f5-d5-d3-b3, a3-c3-c1-e1-e3, f3-d3, d2-d4"}
  pyramid: {moves: 8, proven: true, of: "aee39f52", line: "d4-d6, f4-d4, c4-c6-e6-e4, g5-e5, a5-c5, d4-f4, d3-f3-f5-d5-b5-b3-d3, d2-d4"}
  pentagon: {moves: 8, proven: true, of: "2e569dc6", line: "c3-a3, e3-e1-c1-c3, e5-g5-g3-e3, c5-e5, d3-f3-f5-d5-d7, a3-a5-c5-c7-e7-e5-e3, c4-e4-e2-c2-c4, b4-d4"}
  diamond: {moves: 8, proven: true, of: "25b246c7", line: "c5-a5, e5-c5, d2-d4, b3-d3-d5-b5-b3, e3-e5-e7-c7-c5, a5-a3-c3-c1-e1-e3-g3-g5-e5, c4-c6-e6-e4, f4-d4"}
puzzles:
  cross:
    name: Cross
    pegs: [d2, c3, d3, e3, d4, d5]
    finish: d4
  plus:
    name: Plus
    pegs: [d2, d3, b4, c4, d4, e4, f4, d5, d6]
    finish: d4
  triangle:
    name: Triangle
    pegs: [d3, c4, d4, e4, b5, c5, d5, e5, f5]
    finish: d4
  fireplace:
    name: Fireplace
    pegs: [c1, d1, e1, c2, d2, e2, c3, d3, e3, c4, e4]
    finish: d4
  calvary:
    name: Calvary
    finish: d3
    layout: |
      . . _ o _ . .
      . . _ o _ . .
      _ o o o o o _
      _ _ _ o _ _ _
      _ _ _ o _ _ _
      . . o o o . .
      . . o o o . .
  arrow:
    name: Arrow
    finish: d4
    layout: |
      . . _ o _ . .
      . . o o o . .
      _ o o o o o _
      _ _ _ o _ _ _
      _ _ _ o _ _ _
      . . o o o . .
      . . o o o . .
  pyramid:
    name: Pyramid
    finish: d4
    layout: |
      . . _ _ _ . .
      . . _ o _ . .
      _ _ o o o _ _
      _ o o o o o _
      o o o o o o o
      . . _ _ _ . .
      . . _ _ _ . .
  pentagon:
    name: Pentagon
    finish: d4
    layout: |
      . . _ o _ . .
      . . o o o . .
      _ o o o o o _
      o o o o o o o
      _ o o o o o _
      . . o o o . .
      . . _ _ _ . .
  diamond:
    name: Diamond
    finish: d4
    layout: |
      . . _ o _ . .
      . . o o o . .
      _ o o o o o _
      o o o _ o o o
      _ o o o o o _
      . . o o o . .
      . . _ o _ . .
