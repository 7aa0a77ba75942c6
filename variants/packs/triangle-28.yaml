# pegtool pack triangle-28 --seed 1 --count 40
name: "Triangle 28"
board: "triangle-28"
puzzles:
  1: {pegs: b6 c6 b7 c7, finish: a5, difficulty: 2.1, par: 2, proven: true, line: "b7-b5, c7-c5-a5"}
  2: {pegs: d4 c5 d5, finish: e7, difficulty: 2.6, par: 2, proven: true, line: "d4-d6, c5-e7"}
  3: {pegs: b2 a3 b3 c3, finish: b2, difficulty: 2.6, par: 3, proven: true, line: "b2-d4, a3-c3, d4-b2"}
  4: {pegs: e5 e6 d7 e7, finish: g7, difficulty: 3.0, par: 2, proven: true, line: "d7-f7, e5-e7-g7"}
  5: {pegs: c6 d6 c7 d7 e7, finish: d7, difficulty: 4.8, par: 3, proven: true, line: "d7-b7, e7-c5-c7, b7-d7"}
  7: {name: 6, pegs: b5 d5 b6 c6 d6 e6, finish: c6 d6 b7 f7, difficulty: 4.9, par: 2, proven: true, line: "d5-f7, b5-b7"}
  6: {name: 7, pegs: a3 b3 c3 b4 c4, finish: a1, difficulty: 5.0, par: 2, proven: true, line: "c4-a4-a2, c3-a3-a1"}
  8: {pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4, finish: c5, difficulty: 5.0, par: 6, proven: true, line: "c3-c5, a2-c4, a1-c3, d4-b2, a4-a2, c5-c3-a1-a3-c5"}
  10: {name: 9, pegs: b4 c4 b5 d5 c6 d6, finish: b3, difficulty: 5.6, par: 3, proven: true, line: "d5-d7, b4-b6-d6, d7-d5-b3"}
  9: {name: 10, pegs: a1 a2 b2 a3 b3 c3 b4 c4 b5 c5 d5, finish: c5, difficulty: 5.8, par: 4, proven: true, line: "c4-c6, a2-a4-c4, b2-d4-d6-b6-b4-b2, a1-c3-c5"}
  11: {pegs: b5 d5 c6 d6 c7 e7, finish: d7, difficulty: 6.3, par: 4, proven: true, line: "d5-d7-b7, b5-d7, e7-c7, b7-d7"}
  12: {pegs: c6 d6 b7 c7 e7 f7, finish: d7, difficulty: 6.3, par: 3, proven: true, line: "f7-d7, c7-e7-c5-c7, b7-d7"}
  13: {pegs: b3 a4 b4 c4 d4 c5, finish: b3, difficulty: 6.9, par: 4, proven: true, line: "b3-b5-d5, d4-b4, a4-c4, d5-b3"}
  14: {pegs: b4 c4 b5 d5 c6 d6 c7 d7 e7, finish: d7, difficulty: 7.3, par: 3, proven: true, line: "e7-c5, b4-d6-d4-b4-b6, d7-b7-b5-d7"}
  15: {pegs: a4 b4 c4 d4 b5 c5 d5, finish: d7, difficulty: 7.9, par: 3, proven: true, line: "c5-e5-c3-c5, a4-c4-c6, b5-d7"}
  17: {name: 16, pegs: b4 c4 b5 c5 d5 c6 d6 c7 d7 e7, finish: b3 b7 f7, difficulty: 8.9, par: 4, proven: true, line: "d7-f7, d5-d7-b7, b4-d6, b5-d7-d5-b3"}
  18: {name: 17, pegs: a1 a2 b2 a3 b3 c3 b4 c4, finish: a1, difficulty: 9.0, par: 4, proven: true, line: "b2-d4, a3-c3, d4-b2, a1-c3-c5-a3-a1"}
  19: {name: 18, pegs: b4 c4 b5 c5 d5 c6 d6, finish: b5 d5 c6 d6, difficulty: 9.3, par: 3, proven: true, line: "d5-b3, b5-d5, b3-b5"}
  23: {name: 19, pegs: b4 c4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6 a7 b7 c7 e7 f7 g7, finish: a3 c3 c7 e7, difficulty: 9.5, par: 7, proven: true, line: "c5-c3, c7-c5, a6-a4-c6-c4-a4, f7-d7, e5-e7-c7-a5-a3, g7-e5-c5-e7, a7-c7"}
  16: {name: 20, pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 d5 e5 b6 c6 d6 e6 c7 e7, finish: c5, difficulty: 9.6, par: 7, proven: true, line: "d4-f6, b2-d4, b5-b7-d7-f7, a3-c3-c5, d6-b6, a4-a6-c6-c4, a1-a3-c5-e5-g7-e7-e5-c3-c5"}
  21: {pegs: a3 b3 c3 a4 b4 c4 d4 a5 b5 d5 e5 a6 b6 c6 d6 e6 f6 b7 c7 e7 f7, finish: c5, difficulty: 9.7, par: 7, proven: true, line: "d4-b2, a4-a2, e5-c5-a3-a1-c3, f7-d7-d5, c7-c5, f6-d6-b4-b2-d4, a5-c7-a7-a5-c5-e5-c3-c5"}
  20: {name: 22, pegs: a3 c3 a4 b4 c4 d4 b5 d5, finish: a4 d4 a5 e5, difficulty: 9.9, par: 2, proven: true, line: "a3-c5-a5, c3-c5-e5"}
  22: {name: 23, pegs: a1 a2 b2 a3 b3 c3 b4 c4 b5 c5 d5 c6 d6 c7 e7, finish: c5, difficulty: 10.0, par: 6, proven: true, line: "c4-e6, b5-d5-f7-d7-b7, a3-c5-c7, b2-d4, b7-d7-d5, a1-a3-c3-e5-c5"}
  25: {name: 24, pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4 b5 c5 d5, finish: a1, difficulty: 10.9, par: 5, proven: true, line: "c4-c6, a3-a5-c5, a1-a3, c6-c4-a4-a2-c4, c3-e5-c5-c3-a1"}
  26: {name: 25, pegs: b5 c5 d5 a6 b6 c6 d6 e6 f6 a7 b7 d7 f7 g7, finish: b5 d5 a6 f6, difficulty: 10.9, par: 5, proven: true, line: "e6-c4, a7-c7-e7, g7-e5, f7-d7-d5, b6-d6-b4-d4-f6"}
  28: {name: 26, pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 b5 c5 d5 c6 d6, finish: d7, difficulty: 11.1, par: 6, proven: true, line: "d6-b6, c4-c6, c3-e5-c5, a3-c3-a1-a3-a5-c7, b4-d6-b6, b5-b7-d7"}
  24: {name: 27, pegs: a2 b2 a3 b3 c3 b4 c4 c5 c6 d6 d7, finish: d7, difficulty: 11.3, par: 5, proven: true, line: "b3-d5, b2-d4, a2-a4-c4, c5-e5-c3-c5, d7-d5-b5-d7"}
  29: {name: 28, pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4 b5 c5 d5 b6 c6 d6 e6 d7, finish: a1, difficulty: 12.1, par: 6, proven: true, line: "c3-e5-e7-c7, b5-b7-d7, d5-b5, a1-c3-c5-e7-c7-c5, a4-c6-c4, a3-c5-c3-a3-a1"}
  31: {name: 29, pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 b6 e6, finish: b3, difficulty: 12.6, par: 6, proven: true, line: "d4-f6-d6, a4-a6-c6-e6, b2-d4-d6, a2-a4-c6, c5-e7, b3-d5-f7-d7-b5-b3"}
  27: {name: 30, pegs: a3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6 b7 c7 d7 e7 f7, finish: a6 f6 c7 e7, difficulty: 12.9, par: 9, proven: true, line: "d5-b3, d7-d5, d4-d6, a4-a2-c4, b7-d7-d5-b3, f7-d5, a5-c7, c6-a4-c4-e6, f6-d6-b4-b2-d4-f6"}
  33: {name: 31, pegs: a5 b5 d5 e5 a6 b6 c6 d6 e6 f6 a7 b7 c7 d7 e7 f7 g7, finish: d7, difficulty: 12.9, par: 7, proven: true, line: "f6-d4, c7-c5, a6-a4-c6-c4, a7-c7, e7-c5-e5-c3-c5, g7-e7, d7-f7-d5-b5-b7-d7"}
  30: {name: 32, pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6 c7 d7 e7, finish: a1 c6 d6, difficulty: 13.8, par: 9, proven: true, line: "d7-f7, e5-g7-e7, d5-d7-b7, a5-a7-c7, b5-b7-d7-f7-d5-b5, a3-c5, b2-b4-d6, d4-b2, a1-c3-c5-a5-a3-a1"}
  35: {name: 33, pegs: a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6 b7 c7 d7 e7 f7, finish: b3, difficulty: 15.3, par: 8, proven: true, line: "d4-b2, a4-a2, c5-c3-a1-a3, c7-c5, a6-a4-a2-c4-c6, e5-c5-c7-a5-c5, e7-g7-e5-e7-c7, b7-d7-d5-b5-b3"}
  32: {name: 34, pegs: a2 b2 a3 b3 c3 b4 c4 b5 c5 d5 c6 d6, finish: b4 c4 b6 e6, difficulty: 15.5, par: 6, proven: true, line: "c6-e6, b4-b6, b2-b4, d5-b5, c3-c5, a2-a4-c6-c4"}
  34: {name: 35, pegs: a1 a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6 a7 b7 f7 g7, finish: a1, difficulty: 16.7, par: 11, proven: true, line: "g7-e7, b5-d7-f7, c4-c6, a7-c7-c5, a2-c4-c6, e5-g7-e7-c5, c3-e5, a4-a2, a6-a4, b4-d6-f6-d4, a1-c3-e5-c5-c7-a5-a3-a1"}
  37: {name: 36, pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6 a7 b7 c7 e7 f7 g7, finish: d7, difficulty: 17.5, par: 12, proven: true, line: "f7-d7, c5-e7, d7-f7, g7-e7, b7-d7-f7, a3-c5, d4-d6-b4, c3-c5-a3-a1-c3, f6-d4-b2-b4, a5-a3-c5-c7, a7-a5-c5, f7-d5-b5-b7-d7"}
  36: {name: 37, pegs: a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6 a7 b7 c7 d7 e7 f7 g7, finish: b3, difficulty: 17.6, par: 10, proven: true, line: "e5-c3, c5-e5, a5-c5, d7-b5-b3, f7-d7-d5-f7, g7-e7, f6-d4-b2-b4-d6, a7-a5, a4-a6-c6-e6, b7-d7-f7-d5-b3"}
  38: {pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6 a7 b7 c7 d7 e7 f7 g7, finish: a5 e5 c6 d6 c7 d7 e7, difficulty: 20.8, par: 12, proven: true, line: "c3-a1, e5-c3, d6-d4-b2, b4-d6, a5-c5, f7-d5-b5, a7-a5-c5, b7-b5-d5, a3-a5, g7-e5-c5-c3, b2-d4, a1-a3-c3-e5"}
  39: {pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 d5 e5 a6 b6 e6 f6, finish: b6 c6 d6 e6, difficulty: 22.5, par: 6, proven: true, line: "c3-c5, f6-d6, a4-c6-c4-e6, a3-c5, e5-c3-a1-a3, a6-a4-a2-c4-c6"}
  40: {pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 a6 b6 c6 d6 e6 f6 a7 b7 c7 d7 e7 f7 g7, finish: c6 d6 b7 c7 d7 e7 f7, difficulty: 27.0, par: 11, proven: true, line: "c3-a1, e5-c3, d6-d4-b2, a3-c3, b5-d5-b3, g7-e5, a5-a3-c5, a7-a5, a1-a3, c6-a6-a4-a2-c4-c6, b2-d4-f6-d6"}
