# yaml-language-server: $schema=../schemas/board.schema.json
name: Five-pointed star
description: Pegs jump along the lines.
holes: {
  a1: [0, -2.23], a2: [2.12, -0.69], a3: [1.31, 1.8], a4: [-1.31, 1.8], a5: [-2.12, -0.69],
  b1: [0.5, -0.69], b2: [0.81, 0.26], b3: [0, 0.85], b4: [-0.81, 0.26], b5: [-0.5, -0.69]}
lines:
  - [a1, b1, b2, a3]
  - [a2, b2, b3, a4]
  - [a3, b3, b4, a5]
  - [a4, b4, b5, a1]
  - [a5, b5, b1, a2]
empty: [a1]
pars:   # by pegtool par
  classic: {moves: 6, proven: true, of: "bdd7aeda", line: "b2-a1, a4-b2, a5-b3, a3-b1, a1-b4, a2-b5-a4-b2"}
  b5: {moves: 6, proven: true, of: "f2d0d082", line: "a4-b5, a3-b4, a5-b3, a1-b4-a3, a2-b5, a3-b1-a5"}
