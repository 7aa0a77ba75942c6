name: My puzzles
puzzles:
  1:
    name: 123
    board: english
    finish: d4
    layout: |
      . . o o o . .
      . . o _ o . .
      o o o o _ _ o
      o o o o o o o
      o o o o o o o
      . . o o o . .
      . . o o o . .
  2:
    board: my-board
    finish: c1
    layout: |
      _ _ o o
