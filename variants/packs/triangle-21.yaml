# pegtool pack triangle-21 --seed 1 --count 40
name: "Triangle 21"
board: "triangle-21"
puzzles:
  1: {pegs: a3 c3 b4 c4 c5, finish: c5, difficulty: 1.0, par: 4, proven: true, line: "c4-c6, a3-c5, c6-c4, c3-c5"}
  3: {name: 2, pegs: a2 b2 a3 c3 a4 d4, finish: a2 b2 a5 e5, difficulty: 2.0, par: 2, proven: true, line: "c3-e5, a3-a5"}
  2: {name: 3, pegs: b2 b3 c3 c4, finish: a3, difficulty: 2.1, par: 2, proven: true, line: "b2-b4, c3-c5-a3"}
  4: {pegs: a2 b2 a3 b3 c3, finish: c5, difficulty: 2.4, par: 3, proven: true, line: "b2-b4, a2-a4-c4, c3-c5"}
  5: {pegs: b2 a3 b3 c3, finish: e5, difficulty: 2.6, par: 2, proven: true, line: "b2-d4, a3-c3-e5"}
  6: {pegs: b3 b4 c4 b5 d5, finish: b3 b6 e6, difficulty: 2.6, par: 2, proven: true, line: "b4-b6, c4-e6"}
  7: {pegs: b4 c5 d5, finish: b3, difficulty: 3.0, par: 1, proven: true, line: "d5-b5-b3"}
  8: {pegs: a5 b5 d5 e5 c6 d6, finish: c5, difficulty: 3.2, par: 4, proven: true, line: "e5-c5, d6-b4, c6-a4, a5-a3-c5"}
  9: {pegs: b5 c5 d5 c6 d6, finish: b3, difficulty: 3.6, par: 2, proven: true, line: "d6-b6-b4, d5-b5-b3"}
  10: {pegs: c5 d5 e5 f6, finish: f6, difficulty: 3.6, par: 3, proven: true, line: "f6-d4, c5-e5, d4-f6"}
  11: {pegs: d4 b5 c5 d5, finish: b3, difficulty: 4.2, par: 2, proven: true, line: "d4-d6-b4, b5-b3"}
  13: {name: 12, pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4, finish: c5, difficulty: 4.2, par: 6, proven: true, line: "c3-c5, a2-c4, a1-c3, d4-b2, a4-a2, c5-c3-a1-a3-c5"}
  12: {name: 13, pegs: b3 a4 b4 c4 d4 c5, finish: c5, difficulty: 4.3, par: 3, proven: true, line: "b3-d5, a4-c4, c5-e5-c3-c5"}
  14: {pegs: a1 a2 b2 a3 b3 c3 b4 c4 b5 d5 c6 d6, finish: c5, difficulty: 4.6, par: 4, proven: true, line: "c3-c5, a2-a4-c4, d6-b6-b4-d6-d4-b4, a1-c3-a3-c5"}
  16: {name: 15, pegs: a1 a2 b2 a3 c3 b4 c4 b5 c5 d5 c6 d6, finish: c5, difficulty: 4.8, par: 5, proven: true, line: "d6-b6, b4-d6, c3-c5-a5, a2-a4-a6-c6-e6-c4, a1-c3-c5"}
  15: {name: 16, pegs: a5 b5 c5 d5 e5 a6 c6 d6 f6, finish: c5, difficulty: 5.2, par: 4, proven: true, line: "d6-b6, a6-c6-a4, f6-d4-d6-b4, a5-a3-c5"}
  19: {name: 17, pegs: a3 b3 c3 b4 c4 b5 d5, finish: a1 b5 d5, difficulty: 5.6, par: 2, proven: true, line: "c4-a4-a2, c3-a3-a1"}
  18: {pegs: b4 c4 a5 b5 d5 e5, finish: c5, difficulty: 5.7, par: 3, proven: true, line: "a5-c5, d5-b5-b3-d5, e5-c5"}
  21: {name: 19, pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 e6 f6, finish: c5, difficulty: 5.7, par: 8, proven: true, line: "f6-d6, c4-c6-e6, a3-c5, d4-f6-d6-b4, b2-d4, a5-a3-c3-e5-c5, a6-c6-c4-a4, a1-a3-a5-c5"}
  17: {name: 20, pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 b6 c6 d6 e6, finish: c5, difficulty: 5.9, par: 9, proven: true, line: "d4-f6, b2-d4, a3-c3-e5, b5-b3, f6-d4, d6-b4, a5-a3-c3-e5, b6-d6-f6-d4, a1-a3-c5-e5-c3-c5"}
  20: {name: 21, pegs: a3 b3 c3 a4 b4 c4 d4, finish: a1, difficulty: 5.9, par: 3, proven: true, line: "b3-d5, a4-a2, c3-e5-c5-a3-a1"}
  25: {name: 22, pegs: a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 e6 f6, finish: c5, difficulty: 6.0, par: 6, proven: true, line: "d4-b2, a6-c6, b4-d6-b6, f6-d6-d4, a4-c6-a6-a4-a2, e5-c3-a3-a1-c3-c5"}
  23: {pegs: a2 b2 a3 c3 b4 c4, finish: a1, difficulty: 6.4, par: 3, proven: true, line: "c3-c5, a2-a4-c4, c5-c3-a1"}
  24: {pegs: a2 b2 a3 c3 b4 c4 b5 c5 d5, finish: c5, difficulty: 6.8, par: 3, proven: true, line: "b2-d4, a2-a4, c5-e5-c3-c5-a5-a3-c5"}
  22: {name: 25, pegs: a3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6, finish: c5, difficulty: 7.1, par: 8, proven: true, line: "d4-b2, d6-d4, f6-d6, c6-e6, a6-c6, d4-f6-d6-b6, a4-c6-a6-a4-a2, c5-c3-a1-a3-c5"}
  26: {pegs: a3 b3 c3 a4 b4 c4 d4 b5 c5 d5, finish: b3, difficulty: 7.6, par: 5, proven: true, line: "c4-e6, a4-a2-c4, c3-e5, b4-d6-f6-d4-b4, b5-b3"}
  27: {pegs: b4 c4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6, finish: a6 c6 d6 f6, difficulty: 8.1, par: 5, proven: true, line: "c4-a4, d6-b4, f6-d6-d4-f6, a5-a3-c5, b6-b4-d6"}
  29: {name: 28, pegs: b3 a4 b4 c4 d4 b5 c5 d5, finish: b4 c4 b5 d5, difficulty: 8.2, par: 3, proven: true, line: "c5-c3, a4-c4, d4-b2-b4"}
  28: {name: 29, pegs: a3 c3 b4 c4 b5 c5 d5 c6 d6, finish: a3 c3 b6 e6, difficulty: 8.3, par: 2, proven: true, line: "d6-b6, c4-c6-a4-c4-e6"}
  31: {name: 30, pegs: a4 b4 c4 d4 a5 b5 c5 d5 e5 c6 d6, finish: a5 e5 b6 e6, difficulty: 9.0, par: 4, proven: true, line: "d6-b6, b4-d6, e5-c5-c3-e5, a4-c6-e6"}
  30: {name: 31, pegs: a2 b2 a3 b3 c3 b4 c4 c5, finish: b3, difficulty: 9.1, par: 4, proven: true, line: "b3-d5-b5, a2-a4-c4, b2-d4-b4, b5-b3"}
  32: {pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 b5 c5 d5 c6 d6, finish: a1, difficulty: 10.4, par: 5, proven: true, line: "d6-b6, a3-a5, c4-c6-a6-a4, a2-c4, c3-e5-c5-a5-a3-c5-c3-a1"}
  34: {name: 33, pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 d5 e5 a6 b6 c6 d6 e6 f6, finish: a1 a4 d4 a5 e5 a6 b6 e6 f6, difficulty: 11.0, par: 6, proven: true, line: "c3-c5, c6-c4, a3-c3-c5, b5-b3, e6-c6-c4-e6, a1-c3-a3-a1"}
  33: {name: 34, pegs: a3 b3 c3 b4 c4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6, finish: b4 c4 a6 f6, difficulty: 11.2, par: 6, proven: true, line: "c4-a4-a2-c4, d5-b3, c6-c4, a6-c6-a4-a6, f6-d4-b2-b4, d6-f6"}
  36: {name: 35, pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 d5 e5 c6 d6, finish: a1, difficulty: 11.3, par: 6, proven: true, line: "c3-c5, e5-c3, d6-b6, a4-c6-a6-a4-c4, b2-d4-d6-b4, a3-c5-c3-a3-a1"}
  35: {name: 36, pegs: a4 b4 c4 d4 a5 b5 c5 d5 e5 b6 c6 d6 e6, finish: b3, difficulty: 11.6, par: 7, proven: true, line: "d5-b3, c6-c4, e6-c6, e5-c3, a5-a3-c5, b6-d6-b4-d4-b2-b4, b5-b3"}
  37: {pegs: a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6, finish: b3 a6 f6, difficulty: 12.1, par: 7, proven: true, line: "d4-b2, f6-d4, a4-a2, c5-c3-e5, d6-f6-d4, a5-c5-a3-a1-c3-e5, b6-d6-d4-f6"}
  38: {pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 d5 e5 a6 b6 c6 d6 e6 f6, finish: a5 e5 a6 c6 d6 f6, difficulty: 13.3, par: 8, proven: true, line: "c3-c5, c6-c4, e6-c6, a3-c5, a1-a3, a4-a2, b6-b4-d6, e5-c5-c3-a3-a1-c3-e5"}
  40: {name: 39, pegs: a2 b2 a3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 b6 c6 d6 e6, finish: b3, difficulty: 14.0, par: 8, proven: true, line: "d5-b3, c6-c4, c3-c5, a4-a6-c6-c4, e5-c3-c5, e6-c6-c4, a3-c3-a1-a3-c5, b5-d5-b3"}
  39: {name: 40, pegs: b3 a4 b4 c4 d4 a5 b5 c5 d5 e5 b6 c6 d6 e6, finish: b5 d5 c6 d6, difficulty: 14.2, par: 6, proven: true, line: "e5-c3, d6-f6, b4-d4-b2-b4-d6, c6-e6, f6-d6, a4-a6-c6"}
