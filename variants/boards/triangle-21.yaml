# yaml-language-server: $schema=../schemas/board.schema.json
name: Triangle 21
directions: triangular
layout: |2
       _
      o o
     o o o
    o o o o
   o o o o o
  o o o o o o
pars:   # by pegtool par
  classic: {moves: 10, proven: true, of: "5e1f836a", line: "c3-a1, c5-c3, d4-b2, a3-c5, c6-c4, a5-a3-c3-c5, a6-c6-c4, e6-c6, f6-d4-d6-b6-b4, a1-c3-c5-a3-a1"}
