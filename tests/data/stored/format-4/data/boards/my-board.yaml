name: My board
directions: orthogonal
layout: |
  o o _ o
