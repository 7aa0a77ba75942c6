# The order in which the shipped boards and packs are offered. Any others follow by name.
boards:
  - english
  - european
  - triangular
  - wiegleb
  - diamond
  - asymmetric
  - square-6x6
  - triangle-21
  - triangle-28
  - hexagon
  - english-diagonal
packs:
  - lessons
  - english
  - triangular
  - european
  - english-problems
  - triangular-problems
  - european-problems
  - wiegleb
  - diamond
  - asymmetric
  - square-6x6
  - triangle-21
  - triangle-28
  - hexagon
  - english-diagonal
