# The course. Its English stages are the packages of Berlekamp, Conway and Guy's "Winning Ways".
name: Lessons
board: english
puzzles:
  jump:
    name: A jump
    description: Choose the peg on a4, then the marked hole c4. It jumps over its neighbour, which is removed.
    pegs: a4 b4
    finish: c4
    clear: b4
    difficulty: 0.0
    par: 1
    proven: true
    line: a4-c4
  move:
    name: A move
    description: Jumps in a row by one peg count as one move. Jump a3 to c3, then just tap c5, e5 and e3.
    pegs: a3 b3 c4 e4 d5
    finish: e3
    clear: b3 c4 d5 e4
    difficulty: 3.0
    par: 1
    proven: true
    line: a3-c3-c5-e5-e3
  stranded:
    name: The stranded peg
    description: A peg that no other can reach is stranded. Get e1 out of its corner while e2 is still beside it. Then e4 takes the rest.
    pegs: e1 d2 e2 c3 e4
    finish: c4
    clear: e1
    difficulty: 3.0
    par: 2
    proven: true
    line: e1-e3, e4-e2-c2-c4
  three:
    name: The 3-purge
    description: "A purge clears a block of pegs and leaves the rest as they were. A helper does it: d2 jumps to d4, b3 jumps to d3, and the helper jumps home."
    pegs: d2 b3 c3 d3 c7 d7 e7
    finish: d2 c7 d7 e7
    clear: b3 c3 d3
    difficulty: 4.0
    par: 3
    proven: true
    line: d2-d4, b3-d3, d4-d2
  three-again:
    name: Find the helper
    description: The same, turned round. Which peg is the helper? Clear e3, e4 and e5, and leave the rest as they are.
    pegs: a3 e3 f3 g3 a4 e4 a5 e5
    finish: a3 f3 g3 a4 a5
    clear: e3 e4 e5
    difficulty: 3.6
    par: 3
    proven: true
    line: f3-d3, e5-e3, d3-f3
  six:
    name: The 6-purge
    description: The corner c1 jumps out, and the helper c4 jumps in over it. Then e1 jumps twice. So does e2, and takes the helper's place.
    pegs: c1 d1 e1 c2 d2 e2 c4 c7 d7 e7
    finish: c4 c7 d7 e7
    clear: c1 d1 e1 c2 d2 e2
    difficulty: 4.2
    par: 4
    proven: true
    line: c1-c3, c4-c2, e1-c1-c3, e2-c2-c4
  ell:
    name: The L
    description: The helper c4 jumps across the long leg. Along that leg, a5 jumps in and d5 back. Then a3 jumps round the corner, and the helper jumps home.
    pegs: a3 g3 a4 c4 g4 a5 b5 c5 d5 g5
    finish: g3 c4 g4 g5
    clear: a3 a4 a5 b5 c5 d5
    difficulty: 4.6
    par: 5
    proven: true
    line: c4-c6, a5-c5, d5-b5, a3-a5-c5, c6-c4
  stage-1:
    name: "Stage 1: a three"
    description: A package is a purge or an L, played as one step. Six of them solve the whole game. First, d2 helps to clear b3, c3 and d3.
    pegs: c1 d1 e1 c2 d2 e2 a3 b3 c3 d3 e3 f3 g3 a4 b4 c4 e4 f4 g4 a5 b5 c5 d5 e5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: c1 d1 e1 c2 d2 e2 a3 e3 f3 g3 a4 b4 c4 e4 f4 g4 a5 b5 c5 d5 e5 f5 g5 c6 d6 e6 c7 d7 e7
    clear: b3 c3 d3
    difficulty: 5.9
    par: 3
    proven: true
    line: d2-d4, b3-d3, d4-d2
  stage-2:
    name: "Stage 2: a three"
    description: A second 3-purge opens the middle. The helper f3 clears e3, e4 and e5.
    pegs: c1 d1 e1 c2 d2 e2 a3 e3 f3 g3 a4 b4 c4 e4 f4 g4 a5 b5 c5 d5 e5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: c1 d1 e1 c2 d2 e2 a3 f3 g3 a4 b4 c4 f4 g4 a5 b5 c5 d5 f5 g5 c6 d6 e6 c7 d7 e7
    clear: e3 e4 e5
    difficulty: 10.1
    par: 3
    proven: true
    line: f3-d3, e5-e3, d3-f3
  stage-3:
    name: "Stage 3: the top"
    description: "Now the arms, clockwise. The top is the 6-purge: c1 out, the helper c4 in, e1 twice, and e2 twice."
    pegs: c1 d1 e1 c2 d2 e2 a3 f3 g3 a4 b4 c4 f4 g4 a5 b5 c5 d5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: a3 f3 g3 a4 b4 c4 f4 g4 a5 b5 c5 d5 f5 g5 c6 d6 e6 c7 d7 e7
    clear: c1 d1 e1 c2 d2 e2
    difficulty: 16.1
    par: 4
    proven: true
    line: c1-c3, c4-c2, e1-c1-c3, e2-c2-c4
  stage-4:
    name: "Stage 4: the right"
    description: "The same 6-purge, turned round: g5 out, the helper d5 in, g3 twice, and f3 twice."
    pegs: a3 f3 g3 a4 b4 c4 f4 g4 a5 b5 c5 d5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: a3 a4 b4 c4 a5 b5 c5 d5 c6 d6 e6 c7 d7 e7
    clear: f3 g3 f4 g4 f5 g5
    difficulty: 13.4
    par: 4
    proven: true
    line: g5-e5, d5-f5, g3-g5-e5, f3-f5-d5
  stage-5:
    name: "Stage 5: the bottom"
    description: The corner e7 jumps up, and c6 jumps across behind it. The helper d5 jumps out to f5. Then c7 jumps twice, and the helper jumps home.
    pegs: a3 a4 b4 c4 a5 b5 c5 d5 c6 d6 e6 c7 d7 e7
    finish: a3 a4 b4 c4 a5 b5 c5 d5
    clear: c6 d6 e6 c7 d7 e7
    difficulty: 12.1
    par: 5
    proven: true
    line: e7-e5, c6-e6, d5-f5, c7-e7-e5, f5-d5
  stage-6:
    name: "Stage 6: the L"
    description: "The L: the helper c4 down, a5 in, d5 back, a3 round the corner, and the helper home. Two pegs are left, one jump from the centre."
    pegs: a3 a4 b4 c4 a5 b5 c5 d5
    finish: b4 c4
    clear: a3 a4 a5 b5 c5 d5
    difficulty: 9.3
    par: 5
    proven: true
    line: c4-c6, a5-c5, d5-b5, a3-a5-c5, c6-c4
  arms:
    name: The arms
    description: Now with no dots. Clear the top from c1, the right from g5 and the bottom from e7. Then the L from c4, and b4 jumps to the centre.
    pegs: c1 d1 e1 c2 d2 e2 a3 f3 g3 a4 b4 c4 f4 g4 a5 b5 c5 d5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: d4
    difficulty: 24.8
    par: 19
    method: true
    line: c1-c3, c4-c2, e1-c1-c3, e2-c2-c4, g5-e5, d5-f5, g3-g5-e5, f3-f5-d5, e7-e5, c6-e6, d5-f5, c7-e7-e5, f5-d5, c4-c6, a5-c5, d5-b5, a3-a5-c5, c6-c4, b4-d4
  whole:
    name: The whole game
    description: Two threes, from d2 and f3. Three sixes, from c1, g5 and e7. Then the L from c4, and b4 jumps to the centre. Undo is free.
    pegs: c1 d1 e1 c2 d2 e2 a3 b3 c3 d3 e3 f3 g3 a4 b4 c4 e4 f4 g4 a5 b5 c5 d5 e5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: d4
    difficulty: 26.1
    par: 25
    method: true
    line: d2-d4, b3-d3, d4-d2, f3-d3, e5-e3, d3-f3, c1-c3, c4-c2, e1-c1-c3, e2-c2-c4, g5-e5, d5-f5, g3-g5-e5, f3-f5-d5, e7-e5, c6-e6, d5-f5, c7-e7-e5, f5-d5, c4-c6, a5-c5, d5-b5, a3-a5-c5, c6-c4, b4-d4
  slants:
    name: Six directions
    description: On the triangle, pegs also jump along both slants. The corner a5 can take all the others, and end on a1.
    board: triangular
    pegs: a2 b4 a5 b5
    finish: a1
    clear: a2 b4 b5
    difficulty: 2.0
    par: 1
    proven: true
    line: a5-c5-a3-a1
  corners:
    name: The corners
    description: No peg can jump over a corner, so each must jump out. Jump d4 to b2, and a1 goes twice, to c5. Then d5, then a4 up, and a5 takes the rest.
    board: triangular
    pegs: a1 a3 c3 a4 b4 c4 d4 a5 d5
    finish: a1
    difficulty: 9.5
    par: 5
    proven: true
    line: d4-b2, a1-c3-c5, d5-b5, a4-a2, a5-c5-a3-a1
  opening:
    name: The opening
    description: "Five jumps lead to the position that you have just solved: a3 to the top, c5 to a3, the corner e5 out, b5 to d5, and b2 to b4."
    board: triangular
    pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5
    finish: a1 a3 c3 a4 b4 c4 d4 a5 d5
    difficulty: 8.5
    par: 5
    proven: true
    line: a3-a1, c5-a3, e5-c5, b5-d5, b2-b4
  triangle:
    name: The whole triangle
    description: "Play the opening: a3, c5, e5, b5 and b2. Then the corners: d4, a1 twice, d5, a4, and a5 to the top."
    board: triangular
    pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5
    finish: a1
    difficulty: 11.9
    par: 10
    proven: true
    line: a3-a1, c5-a3, e5-c5, b5-d5, b2-b4, d4-b2, a1-c3-c5, d5-b5, a4-a2, a5-c5-a3-a1
