# pegtool pack square-6x6 --seed 1 --count 40
name: "Square 6×6"
board: "square-6x6"
puzzles:
  1: {pegs: c1 d2 d3, finish: b1, difficulty: 2.0, par: 1, proven: true, line: "d3-d1-b1"}
  2: {pegs: c1 c2 b3 a4, finish: a5, difficulty: 2.0, par: 1, proven: true, line: "c1-c3-a3-a5"}
  3: {pegs: d1 d2 f2 e3, finish: f1, difficulty: 2.0, par: 1, proven: true, line: "d1-d3-f3-f1"}
  4: {pegs: c5 d5 a6 b6 e6 f6, finish: b4, difficulty: 2.2, par: 2, proven: true, line: "a6-c6-c4, f6-d6-d4-b4"}
  5: {pegs: b1 e1 b2 c2 d2 e2, finish: c2 d2 b3 e3, difficulty: 2.6, par: 2, proven: true, line: "e1-e3, b1-b3"}
  6: {pegs: a5 b5 c5 a6, finish: a6, difficulty: 3.0, par: 3, proven: true, line: "a6-a4, c5-a5, a4-a6"}
  7: {pegs: c3 d3 c4 d4, finish: b5, difficulty: 3.0, par: 2, proven: true, line: "c3-c5, d3-d5-b5"}
  8: {pegs: c1 d1 c2 d2 c3 d3, finish: c1 d1 c4 d4, difficulty: 3.6, par: 2, proven: true, line: "c2-c4, d2-d4"}
  9: {pegs: c4 d4 c5 d5 b6 c6 d6 e6, finish: c3 d3 a6 f6, difficulty: 4.0, par: 4, proven: true, line: "d5-d3, c6-a6, d6-f6, c5-c3"}
  11: {name: 10, pegs: c1 d1 b2 c2 d2 e2 a3 c3 d3 f3, finish: b3, difficulty: 5.8, par: 4, proven: true, line: "c1-e1-e3, d3-b3, a3-c3-c1, f3-d3-d1-b1-b3"}
  12: {name: 11, pegs: a1 b1 e1 f1 b2 c2 d2 e2, finish: b3, difficulty: 5.9, par: 4, proven: true, line: "a1-c1-c3, e2-c2, b2-d2, f1-d1-d3-b3"}
  10: {name: 12, pegs: c4 d4 a5 b5 c5 d5 e5 f5 a6 b6 e6 f6, finish: b5, difficulty: 6.0, par: 5, proven: true, line: "d4-b4, a6-c6-c4, f6-d6-d4, a5-c5-c3, f5-d5-d3-b3-b5"}
  13: {pegs: c3 d3 b4 c4 d4 e4, finish: e5, difficulty: 7.4, par: 4, proven: true, line: "d3-d5, b4-d4, d5-d3, c3-e3-e5"}
  14: {pegs: a3 b3 e3 f3 a4 b4 e4 f4 a5 b5 c5 d5 e5 f5 a6 b6 c6 d6 e6 f6, finish: b2, difficulty: 9.2, par: 8, proven: true, line: "a4-c4, d6-d4, b6-b4-b2, f3-d3-d5-b5, f4-d4, f5-d5-d3, a6-a4-a2-c2, f6-d6-b6-b4-d4-d2-b2"}
  18: {name: 15, pegs: b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3 b3 e3 f3, finish: e2, difficulty: 9.3, par: 7, proven: true, line: "f3-d3, a3-c3-e3, d1-d3, b1-d1, e1-c1-c3, f2-d2-d4, a2-c2-c4-e4-e2"}
  15: {name: 16, pegs: c3 d3 b4 c4 d4 e4 a5 b5 c5 d5 e5 f5 a6 b6 c6 d6 e6 f6, finish: a4 f4 a6 f6, difficulty: 9.5, par: 7, proven: true, line: "f6-f4, d6-f6, c4-c2, b6-d6, e4-e6-c6-c4-e4, a5-c5-e5-e3-c3, c2-c4-a4"}
  17: {pegs: c2 d2 c3 d3 c4 d4 c5 d5, finish: e5, difficulty: 9.7, par: 4, proven: true, line: "c4-e4, c5-e5-e3, c2-e2-e4, c3-e3-e5"}
  16: {name: 18, pegs: b1 c1 d1 e1 b2 c2 d2 e2 c3 d3 c4 d4, finish: b4, difficulty: 10.1, par: 5, proven: true, line: "c3-e3, d1-d3, d4-d2-f2, b1-d1-f1-f3-d3, b2-d2-d4-b4"}
  25: {name: 19, pegs: b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3, finish: b1, difficulty: 10.6, par: 7, proven: true, line: "d2-d4, b2-d2, e2-e4-c4-c2, a3-c3, d1-d3-b3, c1-c3-a3-a1-c1, f3-f1-d1-b1"}
  20: {pegs: a4 b4 c4 d4 e4 f4 a5 c5 d5 f5, finish: c2 d2 a5 f5, difficulty: 10.9, par: 4, proven: true, line: "c5-c3, d5-d3, f4-d4-d2, a4-c4-c2"}
  19: {name: 21, pegs: a1 b1 c1 d1 e1 f1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 b4 c4 d4 e4 c5 d5, finish: e3, difficulty: 11.1, par: 10, proven: true, line: "e3-e5, c4-e4, e1-e3, c1-e1, a1-c1, f2-f4-d4-d6, f1-d1-b1, c3-c1, a2-a4-c4-c6-e6-e4-e2-c2-a2, c1-a1-a3-c3-e3"}
  23: {name: 22, pegs: a1 b1 c1 d1 e1 f1 a2 b2 c2 d2 e2 f2 a3 b3 e3 f3, finish: a1 f1 a2 f2, difficulty: 11.3, par: 7, proven: true, line: "f3-d3, e1-e3, c1-e1, f1-d1, e3-c3-c1-e1, a3-c3, b1-b3-d3-d1-f1"}
  24: {name: 23, pegs: b4 c4 d4 e4 a5 b5 c5 d5 e5 f5 b6 c6 d6 e6, finish: e2, difficulty: 11.6, par: 5, proven: true, line: "d5-d3, d6-f6-f4-d4-d2, b5-d5, e5-c5-c3, c6-a6-a4-c4-c2-e2"}
  21: {name: 24, pegs: a1 b1 c1 d1 e1 f1 a2 b2 c2 d2 e2 f2 a3 c3 d3 f3 c4 d4, finish: e1, difficulty: 11.7, par: 8, proven: true, line: "d3-b3, d1-d3, c4-e4, f2-f4-d4-d2, b1-d1-d3, a3-c3-c1, f1-d1-b1-b3, a1-a3-c3-e3-e1"}
  22: {name: 25, pegs: c2 d2 b3 c3 d3 e3 a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 b6 c6 d6 e6, finish: e2, difficulty: 12.2, par: 8, proven: true, line: "b4-b2, b6-b4, d3-b3, a5-a3-c3-c1, d5-d3-d1-b1-b3-b5, d6-b6-b4-d4, f4-f6-d6, e4-e6-c6-c4-e4-e2"}
  28: {name: 26, pegs: c1 d1 a2 b2 c2 d2 e2 f2 a3 c3 d3 f3 a4 f4, finish: a2 c2 d2 f2, difficulty: 12.8, par: 7, proven: true, line: "d1-b1-b3, c2-c4, a3-c3, d2-d4-b4, f2-d2, f4-f2, a4-c4-c2"}
  27: {pegs: c3 d3 c4 d4 c5 d5 b6 c6 d6 e6, finish: b3, difficulty: 13.1, par: 6, proven: true, line: "d4-b4, c6-c4, d3-b3-b5, e6-c6, b6-d6-d4-b4, b5-b3"}
  30: {name: 28, pegs: a1 b1 c1 d1 e1 f1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 a5 b5 e5 f5 a6 b6 e6 f6, finish: b4, difficulty: 13.2, par: 13, proven: true, line: "f5-d5, a5-c5-e5, f3-f5-d5, e3-e5-c5, c3-e3, f1-f3-d3, a3-c3-e3, d1-d3-d5-b5, a1-a3-a5-c5-c3, b2-d2-f2, a6-c6, b1-d1-f1-f3-d3-b3-b5, f6-d6-b6-b4"}
  32: {name: 29, pegs: b3 c3 d3 e3 a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 a6 b6 c6 d6 e6 f6, finish: b3, difficulty: 13.8, par: 9, proven: true, line: "d4-d2, b4-b2, a5-a3, f4-d4-b4, d6-d4, c6-c4-e4-e2-c2-a2-a4-c4, a6-c6, f6-d6-b6-b4-d4, f5-d5-d3-b3"}
  29: {name: 30, pegs: b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 b4 c4 d4 e4, finish: b1 e1 b4 e4, difficulty: 14.0, par: 7, proven: true, line: "d3-d5, f3-d3, c3-e3, d1-f1-f3-d3, c1-c3-e3-e1, a3-c3-c5-e5-e3, a2-c2-e2-e4"}
  31: {pegs: a1 b1 c1 d1 e1 f1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 a4 c4 d4 f4 c5 d5 c6 d6, finish: e1, difficulty: 14.5, par: 11, proven: true, line: "b2-b4, d3-b3, c5-e5, a3-c3, f3-d3-d5, c6-e6-e4, d1-d3-b3-b5, a1-a3-a5-c5-e5, b1-d1, f1-f3-f5-d5, e1-e3-e5-c5-c3-c1-e1"}
  26: {name: 32, pegs: c1 d1 c2 d2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 a6 b6 c6 d6 e6 f6, finish: b6, difficulty: 14.7, par: 11, proven: true, line: "e4-e2, d2-b2, c4-e4, f4-d4, a4-a2-c2-c4-e4, a6-a4-c4, b6-b4-b2, f6-f4-f2-d2-d4-b4, d6-d4, d1-b1-b3-b5-d5-f5, d4-f4-f6-d6-b6"}
  33: {pegs: a1 b1 c1 d1 e1 f1 a2 b2 c2 d2 e2 f2 a3 b3 e3 f3 a4 f4, finish: e2, difficulty: 15.1, par: 9, proven: true, line: "d1-d3, f1-d1, c1-e1, a1-c1, f3-f1-d1-b1, a3-c3-c1-a1-a3, e2-e4, f4-d4-d2, a4-a2-c2-e2"}
  36: {name: 34, pegs: a1 b1 c1 d1 e1 f1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 b5 c5 d5 e5 b6 e6, finish: b3 e3 c5 d5, difficulty: 16.5, par: 11, proven: true, line: "f3-f5, f1-f3, d2-f2-f4-f6-d6, b2-d2, c4-c2, a3-a5, a1-a3, c1-c3, e4-c4-c2-e2-e4-e6-c6-a6-a4-a2, e1-c1-a1-a3-c3-e3, b5-b3"}
  34: {name: 35, pegs: c1 d1 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 a6 b6 c6 d6 e6 f6, finish: e6, difficulty: 16.7, par: 11, proven: true, line: "d1-b1, a4-a2, a6-a4, c5-a5-a3-a1-c1, c3-c5, c6-c4-a4, e3-c3-a3-a5, d5-d3-d1-b1-b3, f4-f2-d2-b2-b4, f6-f4-d4, e6-c6-a6-a4-c4-e4-e6"}
  35: {name: 36, pegs: b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 a6 b6 c6 d6 e6 f6, finish: e1, difficulty: 18.1, par: 15, proven: true, line: "f3-f1, f5-f3, d4-f4-f2, d6-d4, b5-d5-f5, f6-d6, c3-c5, a4-c4-e4, c6-e6, a6-c6, c1-c3, d2-d4-f4-f6-d6-b6, a2-a4-a6-c6-c4-c2-a2, f1-f3-d3, e1-e3-c3-a3-a1-c1-e1"}
  38: {name: 37, pegs: c2 d2 a3 c3 d3 f3 a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 a6 b6 c6 d6 e6 f6, finish: a3 f3 a4 f4, difficulty: 19.1, par: 11, proven: true, line: "e5-e3, c4-e4, f4-d4, c6-c4-e4, a5-c5, e6-c6-c4, a6-c6, f6-f4-d4-d6, c2-e2-e4, d3-b3-b5, d6-b6-b4-d4-f4"}
  37: {name: 38, pegs: a1 b1 c1 d1 f1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 a6 b6 c6 d6 e6 f6, finish: a5 f5 a6 b6 e6 f6, difficulty: 20.7, par: 14, proven: true, line: "c1-e1, f1-d1, c3-c1-e1, c5-c3, e4-c4-c2, a4-c4, d6-d4-b4, a2-a4-c4, f5-d5, b6-d6-d4-b4-b6, a1-c1-c3, e2-c2-c4, b2-b4-d4-d2, f3-d3-d1-f1-f3-f5"}
  39: {pegs: a1 b1 c1 d1 e1 f1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 a5 c5 d5 e5 f5 a6 b6 c6 d6 e6 f6, finish: a1 b1 c1 d1 e1 f1 a2 f2, difficulty: 22.0, par: 13, proven: true, line: "b3-b5, d4-b4, f4-d4, c6-c4-e4, a6-c6, d6-b6, a4-a6-c6, a2-a4-c4, f2-f4-d4-d6-b6-b4-d4, c2-a2, e2-e4-c4-c2-e2, f5-d5, f6-d6-d4-d2-f2"}
  40: {pegs: a1 c1 d1 f1 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 b5 c5 d5 e5 a6 c6 d6 f6, finish: c1 d1 c2 d2 a3 b3 e3 f3 a4 b4 e4 f4 c5 d5 c6 d6, difficulty: 27.2, par: 12, proven: true, line: "f4-f2, f1-f3, d5-f5, f6-f4, b5-d5, c3-c5, c2-a2, e2-c2, d4-d2, a3-a5, a6-a4, a1-a3"}
