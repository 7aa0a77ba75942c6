# pegtool pack star-5 --seed 1 --count 12
name: "Five-pointed star"
board: "star-5"
puzzles:
  1: {pegs: a2 b2 a3, finish: b5, difficulty: 1.0, par: 2, proven: true, line: "a3-b1, a2-b5"}
  2: {pegs: b5 b1 b4, finish: b2, difficulty: 2.0, par: 1, proven: true, line: "b4-a1-b2"}
  3: {pegs: a5 b4 b2 b3, finish: b1, difficulty: 2.6, par: 2, proven: true, line: "b2-a4-b5, a5-b1"}
  4: {pegs: a1 a5 b5 b4, finish: a3, difficulty: 2.6, par: 2, proven: true, line: "a5-b3, a1-b4-a3"}
  5: {pegs: b4 b2 b3 a4 a3, finish: b5 b1 b3, difficulty: 3.0, par: 2, proven: true, line: "a3-b1, a4-b5"}
  6: {pegs: a5 b5 b1 a2 b4 b2 b3, finish: b3, difficulty: 3.9, par: 5, proven: true, line: "b1-a3, b5-a4-b2, a2-b3, a3-b4, a5-b3"}
  7: {pegs: b5 b1 b4 b2 b3, finish: b5, difficulty: 3.9, par: 3, proven: true, line: "b5-a2, b4-a3-b1, a2-b5"}
  8: {pegs: a1 a5 b5 b1 a2 b4 b2 b3, finish: b3, difficulty: 3.9, par: 6, proven: true, line: "b1-a3, b5-a4-b2, a3-b1, a2-b5, a1-b4, a5-b3"}
  9: {pegs: a1 b5 b1 b4 b2 b3, finish: b3, difficulty: 4.6, par: 4, proven: true, line: "b1-a5, b2-a4-b5, a1-b4, a5-b3"}
  10: {pegs: a1 a5 b5 b1 a2 b4 b2 a4 a3, finish: a1 a4 a3, difficulty: 4.9, par: 5, proven: true, line: "a2-b3, a1-b2, a5-b1, b3-a2-b5, b4-a1"}
  11: {pegs: a1 a5 b5 b1 a2 b4 b2 a4 a3, finish: a1 b5 b1 a4 a3, difficulty: 5.8, par: 4, proven: true, line: "a5-b3, a3-b4, a2-b3, b4-a3"}
  12: {pegs: a1 a5 b5 b1 a2 b4 b2, finish: b5 b1, difficulty: 6.6, par: 4, proven: true, line: "a2-b3, a1-b2, a5-b1, b2-a4-b5"}
