# The icons of every front end, in a square from -10 to 10. A bar parts one line from the next. X,Y is a point on a
# line, and X,Y,RADIUS,FROM,TO an arc about a point, between two headings in turns clockwise from the right.
undo: -8,-3 3,2,5,-.25,.25 -3,7 | -4,-7 -8,-3 -4,1
redo: 8,-3 -3,2,5,.75,.25 3,7 | 4,-7 8,-3 4,1
restart: 0,0,7.5,-.42,.42 | -7.5,-8.5 -7.5,-3 -2,-3
new: 0,-7 0,7 | -7,0 7,0
hint: -3,5 0,-3,6,.37,1.13 3,5 -3,5 | -2,9 2,9
solution: -5,0 -5,-7 7,0 -5,7 -5,0
winnable: -7,-7 -7,7 | 1,-6 -3.5,0 1,6 | 8,-6 3.5,0 8,6
coach: 0,-7 9,-7 9,4 0,4 -5,8.5 -5,4 -9,4 -9,-7 0,-7
lang: 0,0,9,0,1 | -9,0 9,0 | 8,0,12,.365,.635 | -8,0,12,-.135,.135
theme: 0,0,9,0,1 | 0,-9 0,9 | 0,-3 5,-7 | 0,2 8,-4 | 0,7 9,0
help: 0,-4,4.5,.52,1.14 0,2 0,3.5 | 0,8 0,8.6
files: -9,-7 -3,-7 -1,-4 9,-4 9,7 -9,7 -9,-7
plus: 0,-6 0,6 | -6,0 6,0
minus: -6,0 6,0
open: -6,-3 0,3 6,-3
close: &cross -6,-6 6,6 | 6,-6 -6,6
arrow: -7,0 7,0 | 1.5,-5.5 7,0 1.5,5.5
stuck: *cross
won: -7,0 -2,5.5 7,-5.5
perfect: 0,-9 2.5,-3.4 8.6,-2.8 4,1.3 5.3,7.3 0,4.2 -5.3,7.3 -4,1.3 -8.6,-2.8 -2.5,-3.4 0,-9
