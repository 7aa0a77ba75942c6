# pegtool pack staggered-13 --seed 1 --count 20
name: "Staggered 13"
board: "staggered-13"
puzzles:
  1: {pegs: a1 c1 b2 a3, finish: a1, difficulty: 0.6, par: 3, proven: true, line: "a1-e1, a3-c1, e1-a1"}
  2: {pegs: d2 e3 e5, finish: c3, difficulty: 1.0, par: 1, proven: true, line: "e5-e1-c3"}
  3: {pegs: a1 e1 b2 d2 c3, finish: c3, difficulty: 1.0, par: 4, proven: true, line: "d2-b4, a1-c3, b4-d2, e1-c3"}
  4: {pegs: b4 a5 c5, finish: c1, difficulty: 1.6, par: 2, proven: true, line: "a5-c3, c5-c1"}
  5: {pegs: b2 a3 c3, finish: c5, difficulty: 2.0, par: 1, proven: true, line: "a3-c1-c5"}
  6: {pegs: b2 a3 c3 b4, finish: c3, difficulty: 2.8, par: 1, proven: true, line: "c3-a5-a1-c3"}
  7: {pegs: d2 e3 d4 e5, finish: b2, difficulty: 3.0, par: 2, proven: true, line: "e5-e1-c3, d4-b2"}
  8: {pegs: a1 c1 e1 b2 d2, finish: c1, difficulty: 3.0, par: 4, proven: true, line: "e1-c3, c1-c5, a1-c3, c5-c1"}
  9: {pegs: a1 e1 b2 d2 a3 c3 e3 b4 d4 a5 c5 e5, finish: a1 c1 e1 b2 d2 a3 e3 a5 e5, difficulty: 3.3, par: 3, proven: true, line: "a3-c1, d4-b2, c5-a3"}
  10: {pegs: a1 c1 e1 b2 d2 c3, finish: a1 c1 e1, difficulty: 4.5, par: 1, proven: true, line: "c1-a3-e3-c1"}
  11: {pegs: c1 a3 c3 e3 b4 d4, finish: c3, difficulty: 4.8, par: 1, proven: true, line: "c3-a5-a1-e1-e5-c3"}
  12: {pegs: c1 b2 d2 c3 b4 d4 c5, finish: b2 d2 a3 e3, difficulty: 5.8, par: 2, proven: true, line: "c5-a3, c1-c5-e3"}
  13: {pegs: a1 c1 e1 b2 d2 a3 e3, finish: c5, difficulty: 5.9, par: 5, proven: true, line: "e1-e5, a1-c3, a3-e3, e5-e1-c3, c1-c5"}
  14: {pegs: a1 c1 e1 b2 d2 c3 b4 d4, finish: c3, difficulty: 6.1, par: 6, proven: true, line: "c1-a3, d4-b2, a3-c1, e1-c3, b4-d2, a1-e1-c3"}
  15: {pegs: a1 c1 e1 b2 d2 c3 b4 d4 c5, finish: c1, difficulty: 7.7, par: 6, proven: true, line: "c5-e3, b2-d4, e1-c3, b4-d2, a1-e1-c3, e3-c5-c1"}
  16: {pegs: a1 c1 e1 b2 d2 a3 c3 e3 b4 d4, finish: c1, difficulty: 8.1, par: 5, proven: true, line: "c1-c5, e1-e5-c3, c5-c1-e3, a1-a5-c3, e3-a3-c1"}
  17: {pegs: c1 b2 d2 a3 c3 e3 b4 d4 a5 c5 e5, finish: c1, difficulty: 8.2, par: 6, proven: true, line: "c3-e1-a1-c3, d4-b2, a5-a1-c3, b4-d2, e5-e1-c3, c5-c1"}
  18: {pegs: a1 e1 b2 d2 a3 e3 b4 d4 a5 c5 e5, finish: a1 e1 a5 e5, difficulty: 11.1, par: 6, proven: true, line: "e5-c3, e1-e5, a3-c1-e3, e5-e1, a5-e5, c3-a5"}
  19: {pegs: b2 d2 a3 c3 e3 b4 d4 a5 e5, finish: c3 b4 d4, difficulty: 11.2, par: 5, proven: true, line: "e5-e1, a3-e3, e1-c3, e3-a3, a5-a1-c3"}
  20: {pegs: a1 e1 b2 d2 a3 c3 e3 b4 d4 a5 c5 e5, finish: a1 e1 a5 e5, difficulty: 11.6, par: 7, proven: true, line: "c5-c1, e1-c3, a1-e1, a5-a1, e3-c5-a3, a1-a5, c3-a1"}
