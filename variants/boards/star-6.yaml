# yaml-language-server: $schema=../schemas/board.schema.json
name: Six-pointed star
description: Pegs jump along the lines.
holes: {
  a1: [0, -3.46], a2: [3, -1.73], a3: [3, 1.73], a4: [0, 3.46], a5: [-3, 1.73], a6: [-3, -1.73],
  b1: [1, -1.73], b2: [2, 0], b3: [1, 1.73], b4: [-1, 1.73], b5: [-2, 0], b6: [-1, -1.73],
  c1: [0, -1.73], c2: [1.5, -0.87], c3: [1.5, 0.87], c4: [0, 1.73], c5: [-1.5, 0.87], c6: [-1.5, -0.87],
  d1: [0, 0]}
lines:
  - [a1, b1, c2, b2, a3]
  - [a2, b2, c3, b3, a4]
  - [a3, b3, c4, b4, a5]
  - [a4, b4, c5, b5, a6]
  - [a5, b5, c6, b6, a1]
  - [a6, b6, c1, b1, a2]
  - [a1, c1, d1, c4, a4]
  - [a2, c2, d1, c5, a5]
  - [a3, c3, d1, c6, a6]
  - [b1, d1, b4]
  - [b2, d1, b5]
  - [b3, d1, b6]
empty: [d1]
pars:   # by pegtool par
  classic: {moves: 8, proven: true, of: "a71ff27c", line: "a4-d1, c1-c4, a3-d1-a4-c3, a6-d1, a5-c4, b5-b4-b3, a2-c1-c4-a3-d1, a1-c6-c3-a2-d1"}
  a1: {moves: 8, proven: true, of: "a4d32dc8", line: "d1-a1, a4-d1, a2-c1-c4, a3-d1-a4-c3-a2-d1, b4-b1, a5-d1, a1-c2-c5, a6-d1-a5-c6-a1"}
  b6: {moves: 9, proven: true, of: "4936df03", line: "b5-b6, b2-b5, a3-d1, a4-c3-c6, a5-d1-a4-c5, a6-d1-a5-c6, a2-d1, a1-c2, b6-b5-b2-b1-b6"}
  c1: {moves: 8, proven: true, of: "55cae56e", line: "c4-c1, a1-d1, a2-c1-c4, a3-d1, a4-c3, a6-c1, b2-b3-b6-b1, a5-d1-a4-c5-a6-d1-a2-c1"}
