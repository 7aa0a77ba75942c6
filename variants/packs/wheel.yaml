# pegtool pack wheel --seed 1 --count 30
name: "Wheel"
board: "wheel"
puzzles:
  1: {pegs: b1 b8 b2 b7 b3, finish: b1 b6 b4, difficulty: 1.0, par: 2, proven: true, line: "b2-b4, b8-b6"}
  2: {pegs: a1 a2 b1 b2, finish: c8, difficulty: 1.6, par: 2, proven: true, line: "b2-b8, a2-a8-c8"}
  3: {pegs: d1 c3 c6, finish: c1, difficulty: 3.0, par: 2, proven: true, line: "c6-c2, c3-c1"}
  4: {pegs: c6 c5 b5, finish: b6, difficulty: 3.0, par: 1, proven: true, line: "b5-d1-b6"}
  5: {pegs: b8 c8 b7 c7, finish: a1, difficulty: 3.0, par: 2, proven: true, line: "c8-a8, c7-a7-a1"}
  6: {pegs: d1 c6 c5, finish: b4, difficulty: 3.6, par: 2, proven: true, line: "c6-c4, d1-b4"}
  7: {pegs: b1 b8 b2 c1 c8 c2, finish: a8 a2 d1, difficulty: 4.3, par: 3, proven: true, line: "b1-d1, c8-a8, c2-a2"}
  8: {pegs: c7 d1 c3 c6 c4, finish: d1, difficulty: 4.7, par: 3, proven: true, line: "d1-b3, c7-c5-c3, b3-d1"}
  9: {pegs: b8 b2 c1 c8 c2 d1, finish: b1, difficulty: 6.4, par: 3, proven: true, line: "d1-b1-b3, b8-d1-b2, b3-b1"}
  10: {pegs: b1 c1 c8 c2 d1 c5 b5, finish: b1, difficulty: 6.5, par: 3, proven: true, line: "d1-b2-b8, c1-c7, b5-d1-b7-b1"}
  11: {pegs: c1 c7 d1 c3 c6 c4 c5, finish: b5, difficulty: 7.4, par: 3, proven: true, line: "d1-b4, c6-c8-c2-c4, b4-d1-b5"}
  12: {pegs: c1 c8 c2 d1 c6 c4 c5 b6 b4 b5, finish: c5, difficulty: 8.2, par: 4, proven: true, line: "c5-c3, c1-c7-c5-a5, c2-c6-a6-a4-c4, c3-c5"}
  13: {pegs: c6 c4 c5 b6 b4 b5 a6 a4 a5, finish: a5, difficulty: 8.7, par: 5, proven: true, line: "c5-c3, a4-c4, b6-d1-b4, a6-a4-c4, c3-c5-a5"}
  16: {name: 14, pegs: b8 b2 c1 c8 c2 d1 c6 c4, finish: b8 b2 c6 c4, difficulty: 9.2, par: 4, proven: true, line: "d1-b1, b2-d1, b8-b2, d1-b8"}
  14: {name: 15, pegs: b7 c7 c3 b3 c6 c4 c5 b6 b4 b5 a5, finish: d1, difficulty: 9.4, par: 3, proven: true, line: "c4-c2, c6-a6-a4-c4-c6, b7-d1-b6-b4-b2-d1"}
  17: {name: 16, pegs: a1 b1 b8 b2 c1 c8 c2 b7 c7 d1 c3 b3, finish: d1, difficulty: 9.4, par: 3, proven: true, line: "c2-c4, c8-c2-a2-a8-c8-c6, d1-b4-b2-b8-b6-d1"}
  15: {name: 17, pegs: b8 b2 c1 c8 c2 b7 c7 d1 c3 b3 c6 c4 b6 b4, finish: d1, difficulty: 10.0, par: 5, proven: true, line: "c3-a3, c1-c5-c3-c1, b8-d1, c6-c8-c4-a4-a2-c2-c8, b6-b8-d1"}
  20: {name: 18, pegs: c1 c8 c2 c7 d1 c3 c6 c4 c5 b6 b4 b5 a6 a4 a5, finish: a5, difficulty: 11.7, par: 5, proven: true, line: "d1-b1, b4-d1-b2-b8-d1-b7, b6-d1-b3, b5-d1, a5-a3-c3-c7-a7-a5"}
  19: {pegs: b1 c1 d1 c6 c4 b6 b4 b5 a6 a4, finish: c6 c4 a6 a4, difficulty: 11.8, par: 6, proven: true, line: "c6-c2, b1-d1, a6-c6, b4-b6, c6-a6, c2-c6"}
  18: {name: 20, pegs: b1 b8 b2 c8 c2 a7 b7 c7 d1 c3 b3 a3 c6 c4 c5 b6 b4 b5 a6 a4 a5, finish: a5, difficulty: 11.9, par: 7, proven: true, line: "c3-c1-a1, c7-c1, a4-a2-c2-c8-a8-a2, a6-a8, c5-c3-a3-a1-a7-c7-c3, c6-a6-a4-c4, c3-c5-a5"}
  22: {name: 21, pegs: a1 b1 b8 b2 c1 c8 c2 a7 b7 c7 d1 c3 b3 a3 c6 c4 b6 b4 a6 a4, finish: a1, difficulty: 12.0, par: 7, proven: true, line: "a3-a5, c3-a3, a6-a4-a2-a8-a6, b1-b3-b5, c7-a7-a5-c5, d1-b5-b7-b1, c1-c3-c5-c7-c1-a1"}
  23: {name: 22, pegs: b1 b8 b2 c1 c8 c2 b7 c7 d1 c3 b3 c6 c4 c5 b6 b4 b5, finish: b1, difficulty: 12.0, par: 6, proven: true, line: "c5-a5, c3-c5, c6-a6-a4-c4-c6, b8-b6, d1-b7-b5, b2-b4-b6-d1-b2-b8-d1-b1"}
  21: {name: 23, pegs: a1 a8 a2 b1 b8 b2 c8 c2 a7 b7 c7 d1 c3 b3 a3 c6 c4 c5 b6 b4 b5 a6 a4, finish: a5, difficulty: 12.1, par: 8, proven: true, line: "c5-a5, a1-c1-c5, b3-b5-d1-b3-b1, b7-d1, a7-a1-c1-c3-c5-c7-c1, a6-c6-c2-c8-a8, a4-a6, a3-a1-a7-a5"}
  24: {pegs: a1 a8 a2 b1 b8 b2 c1 c8 c2 a7 b7 b3 a3 b6 b4 b5 a6 a4 a5, finish: c1 d1, difficulty: 12.6, par: 7, proven: true, line: "a3-c3, a5-a3, a7-a5-c5, a2-a4-c4-c6, a1-a7-c7, b1-b3-d1-b7-b1, b6-d1-b2-b8-d1"}
  25: {pegs: a1 a8 a2 b1 b8 b2 c8 c2 b7 c7 d1 c3 b3 c6 c4 c5, finish: a7 b7 b3 a3, difficulty: 14.4, par: 5, proven: true, line: "a1-a3, c3-c1-a1-a7, d1-b5, b7-b1, b2-b8-d1-b4-b6-d1-b7"}
  27: {name: 26, pegs: a1 a8 a2 b1 b8 b2 c1 c8 c2 a7 b7 c7 d1 c3 b3 a3 c6 c4, finish: b5, difficulty: 14.5, par: 7, proven: true, line: "c1-c5, b3-d1-b5, c7-c1-c3-c5-a5, a8-c8, a2-a4-a6-a8, a1-a7-c7-c5, b2-b8-d1-b5"}
  29: {name: 27, pegs: a8 a2 b8 b2 c8 c2 a7 b7 c7 d1 c3 b3 a3 c6 c4 c5 b6 b4 b5 a6 a4 a5, finish: a7 a3 a6 a4, difficulty: 15.3, par: 7, proven: true, line: "c5-c1, b3-b1-d1, a5-c5-c1, a7-a1, b7-b5-b3-d1-b7-b1, a2-a8, c1-c3-c5-c7-c1-a1-a7"}
  26: {name: 28, pegs: c1 c8 c2 b7 c7 d1 c3 b3 c6 c4 c5 b6 b4, finish: b8 b2 c6 c4, difficulty: 15.5, par: 5, proven: true, line: "b4-b2, d1-b4, b7-b5-b3-d1-b8, c6-c4, c2-c8-c6"}
  28: {name: 29, pegs: a8 a2 b1 b8 b2 c1 c8 c2 a7 b7 c7 d1 c3 b3 a3 c6 c4 c5 b6 b4 b5 a6 a4 a5, finish: a7 a3 a6 a4 a5, difficulty: 16.1, par: 9, proven: true, line: "c1-a1, c5-c1, b3-d1-b1-b3, b7-d1, a3-c3-c1-c5-c7, a1-a3, b5-b7-b1, b4-d1-b7, a7-c7-c1-a1-a7"}
  30: {pegs: a8 a2 b1 b8 b2 c1 c8 c2 a7 b7 c7 d1 c3 b3 a3 c6 c4 c5 b6 b4 b5 a6 a4 a5, finish: b6 b4 a6 a4 a5, difficulty: 19.1, par: 9, proven: true, line: "a3-a1, a8-a2, c3-a3-a1, c7-c3, b1-d1-b3-b1, b5-d1, a7-c7-c1-c3-c5, a1-c1, d1-b5-b7-b1-d1-b6"}
