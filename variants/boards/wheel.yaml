# yaml-language-server: $schema=../schemas/board.schema.json
name: Wheel
description: Pegs jump round the rings, and along the spokes.
holes: {
  a1: [0, -3.31], a2: [2.34, -2.34], a3: [3.31, 0], a4: [2.34, 2.34], a5: [0, 3.31], a6: [-2.34, 2.34],
  a7: [-3.31, 0], a8: [-2.34, -2.34],
  b1: [0, -2.31], b2: [1.63, -1.63], b3: [2.31, 0], b4: [1.63, 1.63], b5: [0, 2.31], b6: [-1.63, 1.63],
  b7: [-2.31, 0], b8: [-1.63, -1.63],
  c1: [0, -1.31], c2: [0.93, -0.93], c3: [1.31, 0], c4: [0.93, 0.93], c5: [0, 1.31], c6: [-0.93, 0.93],
  c7: [-1.31, 0], c8: [-0.93, -0.93],
  d1: [0, 0]}
lines:
  - [a1, a2, a3, a4, a5, a6, a7, a8, a1]
  - [b1, b2, b3, b4, b5, b6, b7, b8, b1]
  - [c1, c2, c3, c4, c5, c6, c7, c8, c1]
  - [a1, b1, c1, d1, c5, b5, a5]
  - [a2, b2, c2, d1, c6, b6, a6]
  - [a3, b3, c3, d1, c7, b7, a7]
  - [a4, b4, c4, d1, c8, b8, a8]
empty: [d1]
pars:   # by pegtool par
  classic: {moves: 9, proven: true, of: "2541241c", line: "b2-d1, c6-c2, b8-d1-b2, c4-c6-c8-c2-c4, a3-c3, a5-c5, a1-c1, a7-a5-a3-a1-a7-c7, b4-d1-b5-b7-d1-b3-b1-d1"}
  a1: {moves: 9, proven: true, of: "9600c41e", line: "a3-a1, a5-a3, c2-a2-a4, c4-c2, c6-c4, a7-a5-a3-c3-c5-a5, c8-c4-a4-a6-c6-c8, b8-b2-d1-b1, a1-c1-c7-a7-a1"}
  b1: {moves: 9, proven: true, of: "d8445a13", line: "d1-b1, a1-c1, b3-d1-b1-b3, a3-c3-c1, b7-d1-b1-b7, a7-c7-c1, c5-c3, a5-a3-a1-a7-a5-c5, b6-d1-b5-b3-d1-b1"}
  c1: {moves: 9, proven: true, of: "77f8bdbd", line: "a1-c1, d1-b1, a3-a1-c1, b7-d1-b1-b7, b3-b1, b5-b3-d1-b5, a7-c7-c1-c3, b6-d1-b3, a5-a3-c3-c5-a5-a7-a1-c1"}
