# pegtool pack star-6 --seed 1 --count 30
name: "Six-pointed star"
board: "star-6"
puzzles:
  1: {pegs: b3 a3 a4, finish: d1, difficulty: 0.0, par: 2, proven: true, line: "a3-c4, a4-d1"}
  2: {pegs: a1 b6 c1 c6, finish: b2, difficulty: 1.7, par: 2, proven: true, line: "a1-d1, b6-b5-b2"}
  3: {pegs: a5 b4 b3 a3 a4, finish: c1, difficulty: 1.7, par: 3, proven: true, line: "a4-c3, a3-d1, a5-c4-c1"}
  4: {pegs: a6 b6 c6, finish: c5, difficulty: 2.0, par: 2, proven: true, line: "b6-b5, a6-c5"}
  5: {pegs: a6 b5 c5 a5, finish: c2, difficulty: 2.0, par: 2, proven: true, line: "a5-d1, a6-c5-c2"}
  6: {pegs: c6 d1 b2, finish: a5, difficulty: 2.6, par: 2, proven: true, line: "b2-b5, c6-a5"}
  7: {pegs: a1 b6 c1 b1 d1, finish: a6 a2, difficulty: 3.2, par: 3, proven: true, line: "c1-a6, a1-c2, d1-a2"}
  8: {pegs: a6 b5 a5 b4, finish: c6, difficulty: 3.6, par: 3, proven: true, line: "a6-c5, b4-b5, a5-c6"}
  9: {pegs: a1 b6 c1 b1 c6 c2, finish: d1, difficulty: 3.6, par: 1, proven: true, line: "a1-d1-a2-c1-a6-d1"}
  10: {pegs: b6 c1 b1 c6 c2 d1, finish: a1, difficulty: 3.7, par: 3, proven: true, line: "d1-a2, c6-a1-c2, a2-d1-a1"}
  11: {pegs: a6 b6 c6 b5, finish: b1, difficulty: 4.3, par: 2, proven: true, line: "a6-c1, b5-b6-b1"}
  12: {pegs: a6 b6 c1 b1 a2 c6 c2 b5 b2, finish: d1, difficulty: 4.7, par: 4, proven: true, line: "c2-a1-d1, a6-c5-c2, b2-b1, a2-c1-a6-d1"}
  13: {pegs: b6 c1 b1 c6 c2 b5 d1 b2 c5 c3 a5 b4 c4 b3 a3 a4, finish: d1, difficulty: 4.7, par: 6, proven: true, line: "d1-a2, a3-d1-a1-c2, a4-d1, a5-c4, b5-b4-b1, a2-c3-a4-d1-a2-c1-a6-d1"}
  14: {pegs: a6 b6 b1 a2 c6 c2 d1 b4 c4 b3 a4, finish: d1, difficulty: 5.6, par: 4, proven: true, line: "a2-c1, b6-b1-b2, a4-c5-c2, a6-d1-a4-c3-a2-d1"}
  16: {name: 15, pegs: a1 b6 c1 b1 c6 c2 b5 d1 b2 c5 c3 a5 b4 c4 b3 a3 a4, finish: c4, difficulty: 5.9, par: 7, proven: true, line: "d1-a2, a5-d1-a6-c5, a4-d1, a3-c2, b3-b2, a2-c3-c6, a1-d1-a2-c1-a6-d1-a5-c4"}
  15: {name: 16, pegs: a6 c1 a2 c6 c2 b5 d1 b2, finish: c4, difficulty: 6.0, par: 4, proven: true, line: "c2-c5, a6-d1, a2-c3-c6-a5-d1, c1-c4"}
  22: {name: 17, pegs: a6 a2 c6 c2 d1 c5 c3 a5 b4 c4 b3 a3 a4, finish: a1, difficulty: 6.4, par: 7, proven: true, line: "b3-b6, a4-d1, a5-c4-c1, a3-d1, b6-b5-b4-b1-b6, a6-c1, a2-d1-a1"}
  21: {name: 18, pegs: a1 a6 b6 c1 b1 a2 c6 c2 b5 d1 b2 c5 c3 a5 b4 b3 a3 a4, finish: a5 a3, difficulty: 6.5, par: 8, proven: true, line: "c1-c4, a4-d1, a3-c4-c1, a6-d1, a5-c4, a1-c6-a5, b2-b3-b4-b5-b2, a2-d1-a1-c2-a3"}
  17: {name: 19, pegs: a6 a2 c6 c2 b5 d1 b2 c5 c3 a5 b4 c4 b3 a3 a4, finish: a4, difficulty: 6.6, par: 7, proven: true, line: "b3-b6, a4-d1, a6-c1-c4, a2-d1, a3-c2, b4-b3-b2-b1-b4, a5-d1-a6-c5-a4"}
  18: {name: 20, pegs: d1 c5 c3 a5 b4 b3 a3, finish: c1, difficulty: 6.6, par: 4, proven: true, line: "b3-b2, a3-c2, b4-b1, a5-d1-a2-c1"}
  20: {name: 21, pegs: a6 a2 c6 c2 b5 d1 b2 c5 c3 a5 b4 b3 a3, finish: a1, difficulty: 6.6, par: 5, proven: true, line: "a3-c4-c1, a2-d1, a5-c4, b2-b3-b4-b1-b6, a6-d1-a5-c6-a1"}
  19: {name: 22, pegs: b5 d1 b2 c5 c3 a5 b4 c4 b3 a3 a4, finish: a1, difficulty: 6.7, par: 5, proven: true, line: "b3-b6, a5-c6, a4-d1-a6-c1, b2-b3, a3-c4-a5-d1-a1"}
  23: {pegs: a6 b6 b1 a2 d1 b4 c4 b3, finish: a6 a2 b4 b3, difficulty: 7.5, par: 3, proven: true, line: "a2-c1, b6-b1, c4-c1-a2"}
  24: {pegs: a1 b6 c1 b1 d1 c5 c3, finish: b6 b1 c6 c2, difficulty: 7.8, par: 3, proven: true, line: "c3-c6, a1-d1, c5-c2"}
  26: {name: 25, pegs: b5 b2 c5 c3 a5 b4 c4 b3 a3 a4, finish: b5 b2 a4, difficulty: 8.2, par: 4, proven: true, line: "a3-c2, b3-b2, a5-d1-a2-c3, b4-b3-b2"}
  25: {name: 26, pegs: a6 b6 b1 a2 c6 c2 b5 d1 b2, finish: c1, difficulty: 8.5, par: 3, proven: true, line: "a2-c3, b1-b2, a6-c5-c2-a3-d1-a6-c1"}
  28: {name: 27, pegs: a1 a6 b6 c1 b1 a2 c6 c2 b5 d1 b2 c5 c3 a5 b4 c4 b3 a3, finish: a1 a6 b6 c1 b1 a2 c6 c2 d1, difficulty: 13.0, par: 7, proven: true, line: "c3-a4, b6-b3, b5-b6, a4-d1, b2-b5, a5-d1, a3-c4-a5-c6"}
  29: {name: 28, pegs: a1 a6 b6 c1 b1 a2 c6 c2 b5 b2 c5 c3, finish: b6 b1 b4 b3, difficulty: 13.3, par: 7, proven: true, line: "a1-d1, b1-b4, b2-b1, a6-d1, c5-c2, a2-d1, b5-b2-b3"}
  27: {name: 29, pegs: a6 a2 c6 c2 b5 d1 b2 c5 c3 a5 b4 c4 b3 a3, finish: c5 c3 b4 b3, difficulty: 13.9, par: 6, proven: true, line: "c4-c1, a3-d1, a2-c3, b3-b2-b1-b6-b3, a6-d1, a5-c6-c3"}
  30: {pegs: a6 b6 b1 a2 c6 c2 b5 d1 b2 c5 c3 a5 b4 c4 b3 a3, finish: b5 b2 c5 c3, difficulty: 14.0, par: 7, proven: true, line: "c4-c1, a3-d1-a1, a6-c1, b1-b6, a5-c4, a2-d1-a6-c1, a1-d1-a4-c3"}
