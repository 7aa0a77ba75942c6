# yaml-language-server: $schema=../schemas/board.schema.json
# The apex is not the start, because that game cannot be won.
name: Triangle 28
directions: triangular
layout: |2
        o
       _ o
      o o o
     o o o o
    o o o o o
   o o o o o o
  o o o o o o o
pars:   # by pegtool par
  classic: {moves: 12, proven: true, of: "37140206", line: "a4-a2, c5-a3, e7-c5, f6-d6-b4, d4-f6, g7-e5, a3-c5, b2-d4-d6-b4-d4-f6, a1-a3, c7-c5, a6-a4-a2-c4-c6, a7-c7-c5-a5-c7-e7-g7-e5"}
