# yaml-language-server: $schema=../schemas/board.schema.json
name: Triangular
directions: triangular
layout: |2
      _
     o o
    o o o
   o o o o
  o o o o o
pars:   # by pegtool par
  classic: {moves: 10, proven: true, of: "0010d15e", line: "a3-a1, c5-a3, e5-c5, b5-d5, b2-b4, d4-b2, a1-c3-c5, d5-b5, a4-a2, a5-c5-a3-a1"}
  a2: {moves: 11, proven: true, of: "bfa6b49d", line: "a4-a2, c3-a3, b5-b3, d5-b5, e5-c3, b2-d4, a5-c5-c3, d4-b2, a2-a4, a1-c3-a3, a4-a2"}
  a3: {moves: 9, proven: true, of: "3ce0cf60", line: "a1-a3, a4-a2, c5-a3, d4-b4, a5-c5, b2-d4, d5-b5, a2-a4, e5-c3-a3-c5-a5-a3"}
  b3: {moves: 11, proven: true, of: "2806e236", line: "b5-b3, d4-b4, d5-b5, a3-c5, a1-a3, a4-a2-c4, b5-d5, b2-d4, e5-c3-c5, d5-b5, a5-c5"}
