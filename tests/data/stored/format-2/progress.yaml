# Progress in Pegboard. To load it: Files, then Open
format: 2
progress:
  boards:
    - name: my-board.yaml
      text: "name: My board\ndirections: orthogonal\nlayout: |\n  o o _ o\n"
  packs:
    - name: my-puzzles.yaml
      text: "name: My puzzles\npuzzles:\n  1:\n    name: 123\n    board: english\n    finish: d4\n    layout: |\n      . . o o o . .\n      . . o _ o . .\n      o o o o _ _ o\n      o o o o o o o\n      o o o o o o o\n      . . o o o . .\n      . . o o o . .\n  2:\n    board: my-board\n    finish: c1\n    layout: |\n      _ _ o o\n"
  records:
    - name: 33.holes-47dfd402.yaml
      text: "format: 2\nimported: []\nrecords:\n  - {problem: 017018/17, aided: false, pegs: 1, perfect: true, moves: 5}\n"
  games:
    - name: english-0cc50ef0.yaml
      text: "# A game of Pegboard. To open it: pegboard --load FILE\nformat: 1\nboard: english\ngeometry:\n  name: {el: \u0391\u03b3\u03b3\u03bb\u03b9\u03ba\u03ae, en: English}\n  directions:\n    lattice: square\n    steps: [[0, -1], [-1, 0], [1, 0], [0, 1]]\n  layout:\n    - \". . o o o . .\"\n    - \". . o o o . .\"\n    - \"o o o o o o o\"\n    - \"o o o _ o o o\"\n    - \"o o o o o o o\"\n    - \". . o o o . .\"\n    - \". . o o o . .\"\ngame: cross\nstart:\n  pegs: [d2, c3, d3, e3, d4, d5]\n  finish: d4\njumps: [d3-b3, d5-d3, e3-c3, b3-d3, d2-d4]\nundone: []\nreplaced:\n  board: english\n  geometry:\n    name: {el: \u0391\u03b3\u03b3\u03bb\u03b9\u03ba\u03ae, en: English}\n    directions:\n      lattice: square\n      steps: [[0, -1], [-1, 0], [1, 0], [0, 1]]\n    layout:\n      - \". . o o o . .\"\n      - \". . o o o . .\"\n      - \"o o o o o o o\"\n      - \"o o o _ o o o\"\n      - \"o o o o o o o\"\n      - \". . o o o . .\"\n      - \". . o o o . .\"\n  game: classic\n  start:\n    pegs: [c1, d1, e1, c2, d2, e2, a3, b3, c3, d3, e3, f3, g3, a4, b4, c4, e4, f4, g4, a5, b5, c5, d5, e5, f5, g5, c6, d6, e6, c7, d7, e7]\n    finish: d4\n  jumps: [d2-d4, f3-d3]\n  undone: [e1-e3]\n  aided: true\naided: false\n"
    - name: my-board-8f261994.yaml
      text: "# A game of Pegboard. To open it: pegboard --load FILE\nformat: 1\nboard: my-board\ngeometry:\n  name: {en: My board}\n  directions:\n    lattice: square\n    steps: [[0, -1], [-1, 0], [1, 0], [0, 1]]\n  layout:\n    - \"o o _ o\"\ngame: classic\nstart:\n  pegs: [a1, b1, d1]\n  finish: c1\njumps: [a1-c1]\nundone: []\naided: false\n"
