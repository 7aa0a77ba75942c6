# pegtool pack hexagon --seed 1 --count 40
name: "Hexagon"
board: "hexagon"
puzzles:
  1: {pegs: b4 c4 d4 e4 f4, finish: a4 d4 g4, difficulty: 1.0, par: 2, proven: true, line: "e4-g4, c4-a4"}
  2: {pegs: b4 b5 c6, finish: c4, difficulty: 1.6, par: 1, proven: true, line: "c6-a4-c4"}
  3: {pegs: e2 e3 f3 e4, finish: f3, difficulty: 3.0, par: 3, proven: true, line: "f3-d1, e4-e2, d1-f3"}
  4: {pegs: b1 c1 a2 b2 d2 e2, finish: c2, difficulty: 3.5, par: 4, proven: true, line: "e2-c2, c1-c3, b1-b3, a2-c4-c2"}
  5: {pegs: b1 c1 b2 c2 d2, finish: d4, difficulty: 4.4, par: 2, proven: true, line: "b1-d1-d3, b2-d2-d4"}
  6: {pegs: c6 d6 f6 g6 d7 e7 f7 g7, finish: b5 c5 f5 g5, difficulty: 4.4, par: 4, proven: true, line: "g7-g5, f7-f5, d7-b5, e7-c5"}
  7: {pegs: c5 c6 d6 d7, finish: a4, difficulty: 5.2, par: 2, proven: true, line: "d7-d5-b5, c6-a4"}
  8: {pegs: c2 c3 d3 c4 d4 e4, finish: c4 e4 e6, difficulty: 5.6, par: 3, proven: true, line: "d3-d5, c4-e6, c2-c4"}
  9: {pegs: c2 b3 c3 d3 e3 d4, finish: c2, difficulty: 6.4, par: 3, proven: true, line: "d4-d2, b3-d3, c2-e4-e2-c2"}
  10: {pegs: a1 d1 a2 b2 c2 d2 e2 b3 e3, finish: c2, difficulty: 6.5, par: 3, proven: true, line: "d1-f3-d3, a1-c3-e3-c1-c3, a2-c4-c2"}
  11: {pegs: c4 d4 e4 c5 d5 e5 f5, finish: e6, difficulty: 6.7, par: 2, proven: true, line: "d4-f6-f4-d4-d6, c4-c6-e6"}
  12: {pegs: d5 e5 d6 f6 e7 f7, finish: d4, difficulty: 7.1, par: 4, proven: true, line: "e5-c5, f7-d7-d5, c5-e5, f6-d4"}
  13: {pegs: b1 c1 a2 b2 c2 d2 e2 b3 c3 d3 e3, finish: c2, difficulty: 7.4, par: 4, proven: true, line: "d2-d4, b1-d1-f3-d3, c3-a3-a1-c3, c2-e4-c4-c2"}
  14: {pegs: c2 c3 d3 d4 d5 e5 e6, finish: e6, difficulty: 8.6, par: 2, proven: true, line: "d4-d2-b2-d4, e6-e4-c4-e6"}
  16: {name: 15, pegs: b5 d5 e5 g5 c6 d6 f6 g6 e7 f7, finish: e6, difficulty: 10.9, par: 5, proven: true, line: "e5-c5, b5-d5, g5-g7-e5-c5, f7-d7-d5, c6-c4-e6"}
  17: {name: 16, pegs: a1 b1 c1 d1 a2 b2 c2 d2 e2 b3 c3 d3 e3 c4 d4 e4, finish: a1 d1 c3 d3, difficulty: 11.2, par: 6, proven: true, line: "d3-d5, c3-c5-e5, d1-f3-d3-d1, a2-c4, c1-c3, b1-b3-d5-f5-d3"}
  18: {name: 17, pegs: b1 c1 b2 c2 d2 c3 d3 d4 d5 e5, finish: c3 d3 d5 e5, difficulty: 11.6, par: 4, proven: true, line: "c2-e4, b1-b3-d3, e5-c3, c1-e3-e5"}
  19: {name: 18, pegs: c4 d4 e4 d5 e5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: d4, difficulty: 12.1, par: 5, proven: true, line: "e5-c5, d7-b5-d5-d3-f5, f7-d7-d5, g7-g5-e5-c5, f6-d6-b4-d4"}
  22: {name: 19, pegs: d4 b5 d5 e5 g5 c6 d6 e6 f6 g6 e7 f7, finish: d4, difficulty: 12.8, par: 5, proven: true, line: "f7-f5, b5-d7-f7, e6-e4, g5-g7-e7-c5-e5, d4-f6-f4-d4"}
  23: {name: 20, pegs: a1 b1 c1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 b4 c4 d4 e4 f4 b5 c5 d5 e5 f5 g5 c6 d6 f6 g6, finish: c2, difficulty: 13.0, par: 10, proven: true, line: "e4-e6, e2-e4, g6-g4-e2, c3-e3-g5-e5, d5-d3, a3-c3-e3, b1-b3, a1-a3-c3, d1-f3-d3-d1-b1-d3-f5-f7-d5-b3-d3, c6-c4-a4-c6-e6-e4-c2"}
  15: {name: 21, pegs: b3 e3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 g5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: e6, difficulty: 13.3, par: 9, proven: true, line: "f5-f3-d3, d5-f5, e7-e5-e3-c3-a3, b5-b3, d7-b5-d5-d3, g6-e6, g4-g6-e4, g7-e7-e5-e3-c3-c5, a4-a2-c4-c6-e6"}
  26: {name: 22, pegs: b1 c1 b2 c2 d2 c3 d3 c4 d4 e4 c5 d5 e5 f5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: e6, difficulty: 13.3, par: 8, proven: true, line: "c1-e3, d4-f4-d2-d4, d5-b3-d3, f6-f4, g7-g5-e3-c3-c1-a1-c3, d7-d5-d3, f7-d7-b5-d5, e6-e4-c2-c4-e6"}
  32: {name: 23, pegs: c2 b3 c3 d3 e3 c4 d4 e4 c5 d5 e5 f5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: c2, difficulty: 13.7, par: 6, proven: true, line: "d4-f4-d2-b2-b4-d4, e6-e4-c2-c4-e6, g7-g5-e5, d7-b5-d5-f5, f7-d7-d5-d3, e6-g6-e4-c2"}
  25: {name: 24, pegs: b4 c4 d4 e4 f4 b5 c5 d5 e5 f5 g5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: d4, difficulty: 13.8, par: 8, proven: true, line: "f5-d3, g5-e3-c3, d5-f5, g7-g5-e5, f7-d5-b3, d7-f7-f5, c6-a4-c4-e4, d6-b4-b2-d4-f6-f4-d4"}
  24: {name: 25, pegs: a4 b4 f4 g4 b5 c5 d5 e5 f5 g5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: a4 g4 e7 f7, difficulty: 14.1, par: 7, proven: true, line: "e6-e4, c6-c4-e6, d7-d5, g5-e5-c5, g7-g5-e3-e5, a4-c6-c4-a4, f7-f5-d5-f7"}
  20: {name: 26, pegs: a1 b1 c1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 g5 d6 e6 f6, finish: e6, difficulty: 14.2, par: 10, proven: true, line: "e5-e7, c4-e6, a2-c4, d3-b3-d5-d7-f7, f3-d3, d1-f3, c1-c3-e3-e5-g7-e7-e5, g4-g6-e4-g4-e2-c2, a1-c1-c3, a4-c6-c4-a4-a2-c2-c4-e4-e6"}
  21: {name: 27, pegs: a1 b1 c1 d1 b2 c2 d2 b3 c3 d3 e3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 g5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: e6, difficulty: 14.7, par: 13, proven: true, line: "d3-f3, e5-e3, g4-e2-e4, g5-e5-e3, b1-d3-f3, f7-f5, c4-c2, c6-c4, d1-b1, g7-g5-e5-c3-c5-e5, d7-f7-d5, a1-c1-c3-a3, a4-c6-e6-e4-g4-e2-c2-a2-a4-c4-e6"}
  27: {name: 28, pegs: b5 d5 e5 g5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: d5 e5 e7 f7, difficulty: 15.6, par: 6, proven: true, line: "e5-c5, b5-d5, g7-e5-c5, d7-b5-d5, d6-f6, g5-g7-e5"}
  30: {name: 29, pegs: c4 e4 b5 c5 d5 e5 f5 g5 c6 d6 e6 f6 g6 e7 f7, finish: d4, difficulty: 15.8, par: 6, proven: true, line: "f6-d4, c5-e5, f7-d5, b5-d7-f7, g5-g7-e7-c5, d4-f6-f4-d4-d6-b4-d4"}
  29: {name: 30, pegs: a1 b1 c1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 a4 d4 g4, finish: d4, difficulty: 15.9, par: 9, proven: true, line: "e2-e4, g4-e2, c3-e3, a3-c3, a1-a3, a4-a2, d1-f3-d3-b3, c1-e3-e5-c3-a3-a1-c1-c3, b2-d4"}
  33: {name: 31, pegs: a1 b1 c1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 b4 c4 d4 e4 f4 d5 e5, finish: b1 c1 a2 e2, difficulty: 16.2, par: 7, proven: true, line: "d3-f5, b1-d3, c4-e6-e4-c4-c2-e4, f3-d3, d1-b1, a1-c3-e3-g5-e5-e3-c1, a2-c4-a4-a2"}
  38: {name: 32, pegs: a1 b1 c1 d1 a2 b2 d2 e2 a3 b3 c3 d3 e3 f3 c4 d4 e4, finish: d4, difficulty: 16.2, par: 8, proven: true, line: "e4-c2, f3-d3, c3-e3, a3-c3, d1-f3-d3-b3, a1-a3-c3, b1-d1-d3-d5-b3-d3, b2-d2-d4"}
  35: {name: 33, pegs: a1 b1 c1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 g4 b5 d5 e5 g5, finish: d4, difficulty: 17.4, par: 10, proven: true, line: "d3-f5, g4-g6-e4, f3-d3, d1-f3-f5, c3-c5, a4-c6-c4, c1-c3-c5, a1-c1-e3-c3, a2-c4-a4-a2-c2-c4, d4-f6-f4-d4-d6-b4-d4"}
  36: {name: 34, pegs: a3 c3 d3 f3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 g5 c6 d6 f6 g6 d7 e7 f7 g7, finish: c4 d4 e4, difficulty: 17.7, par: 9, proven: true, line: "e4-e6, g5-e5, d5-f5, f7-d5-b3, c6-e6, d7-f7-d5, g7-g5-e3, a4-c6-c4-e6-g6-e4-c2-c4-a4-a2-c4, g4-e2-e4"}
  28: {name: 35, pegs: a1 b1 c1 d1 a2 b2 d2 e2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 g5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: a1 b1 c1 d1 c2 a4 g4, difficulty: 17.8, par: 13, proven: false, line: "e4-c2, f3-d3, e6-e4, c4-e6, b5-d5, g5-e5-c5, g7-g5-e3-e5, a2-c4, d7-d5-b3, c2-a2-c4, f7-d7-b5-d5-f7-f5-d5-b3, a4-c4-e4-c2-c4-a2-a4, e2-c2"}
  31: {name: 36, pegs: c2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 g5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: c4 e4 e7 f7, difficulty: 18.0, par: 10, proven: true, line: "d4-d2, g4-e2, b3-d3-f3-d1-d3, g5-e3, b5-b3, f6-d4-f4-d2-b2-b4, g7-g5-e5, d7-b5-b3, d6-f6-d4-d6-b4-b2, a4-a2-c2-e4"}
  34: {name: 37, pegs: a1 b1 c1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 g4 c5 d5 e5 f5 e6, finish: d4, difficulty: 18.1, par: 11, proven: true, line: "d4-f6-d6-d4, e3-e5, c3-e3, e2-e4-e6, b1-d3, a3-c3-e3, g4-e2, a1-a3, a4-a2-c2, d1-b1-d3-f3-d1-d3-d5-b5-b3-d5, f4-f6-d6-d4"}
  37: {name: 38, pegs: a1 b1 c1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 g5 c6 d6 f6 g6 d7 e7 f7 g7, finish: d7 g7, difficulty: 18.6, par: 14, proven: false, line: "e4-e6, e7-e5, g6-e4-e6, c2-e4, c4-c2, c6-c4, g7-e7-c5-e5-c3-c5, g4-g6, f3-d3, a3-c3-e3, a4-c6-c4, c1-c3-c5, d1-f3-d3-f5-f7-d5-b5-b3, a1-c3-a3-a1-c1-e3-g5-g7"}
  39: {pegs: a1 b1 c1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 b4 c4 d4 e4 f4 b5 c5 d5 e5 f5 g5 c6 d6 e6 f6 g6 d7 e7 f7 g7, finish: d4, difficulty: 18.8, par: 15, proven: false, line: "g6-g4, e4-g6, d5-f5, b5-d5, e2-e4, g7-g5-e5-c5, g4-e2, c1-e3, e7-g7-e5, a1-c1, d1-b1, a3-a1-c1, d7-b5-d5-f5-f3-d1-b1, c3-e5-e7-c5-c3-c1-a1-c3, b4-b2-d4-f4-d2-d4"}
  40: {pegs: a1 b1 c1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 f3 b4 c4 d4 e4 f4 b5 c5 d5 e5 f5 g5 c6 d6 f6 g6 e7 f7, finish: b2 d2 c4 e4, difficulty: 23.5, par: 11, proven: true, line: "e4-e6, e7-e5, e2-e4-e6, c1-e3, a1-c1, g5-g7-e7-e5, d4-d2, d1-b1-d3, a2-c2-e4-g6-e6-e4-g4-e2-e4, b4-d4-b2, c6-e6-c4-c6-a4-a2-c4"}
