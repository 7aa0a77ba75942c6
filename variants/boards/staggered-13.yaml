# yaml-language-server: $schema=../schemas/board.schema.json
name: Staggered 13
description: Pegs jump along the lines, straight or slanting.
holes: {
  a1: [0, 0], c1: [2, 0], e1: [4, 0],
  b2: [1, 1], d2: [3, 1],
  a3: [0, 2], c3: [2, 2], e3: [4, 2],
  b4: [1, 3], d4: [3, 3],
  a5: [0, 4], c5: [2, 4], e5: [4, 4]}
lines:
  - [a1, c1, e1]
  - [a3, c3, e3]
  - [a5, c5, e5]
  - [a1, a3, a5]
  - [c1, c3, c5]
  - [e1, e3, e5]
  - [a1, b2, c3, d4, e5]
  - [e1, d2, c3, b4, a5]
  - [c1, d2, e3]
  - [e3, d4, c5]
  - [c5, b4, a3]
  - [a3, b2, c1]
empty: [c3]
pars:   # by pegtool par
  classic: {moves: 7, proven: true, of: "1b41a102", line: "e5-c3, b2-d4, a5-c3, d2-b4, e1-e5-a5-c3, a3-e3, a1-e1-e5-c3"}
  a1: {moves: 7, proven: true, of: "cc4854d0", line: "a5-a1, e3-a3, e1-c3, b4-d2, e5-c3, b2-d4, a1-a5-e5-c3-e1-a1"}
  c1: {moves: 9, proven: true, of: "3bbf6e35", line: "c5-c1, e5-c3, b2-d4, e1-e5-c3, c1-c5, a5-c3, d2-b4, a1-a5-c3, c5-c1"}
  b2: {moves: 8, proven: true, of: "1b72bac8", line: "d4-b2, a5-c3, d2-b4, e5-a5-c3, b2-d4, e1-e5-c3, a3-e3, a1-e1-e5"}
