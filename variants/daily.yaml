# How each day's puzzle is made, from Monday on. A day's puzzle is the same in every release, so `week` never changes.
name: {en: Daily puzzle, el: Γρίφος της ημέρας}
week:
  - {board: english, pegs: 11, ending: finish}
  - {board: triangle-28, pegs: 11, ending: figure}
  - {board: european, pegs: 13, ending: finish}
  - {board: english, pegs: 14, ending: figure}
  - {board: hexagon, pegs: 13, ending: finish}
  - {board: european, pegs: 16, ending: figure}
  - {board: english, pegs: 17, ending: finish}
