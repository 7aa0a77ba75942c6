# The course. Its English stages are the packages of Berlekamp, Conway and Guy's "Winning Ways".
name: {en: Lessons, el: Μαθήματα}
board: english
puzzles:
  jump:
    name: {en: A jump, el: Το άλμα}
    description:
      en: Choose the peg at the edge, then the marked hole. It jumps over its neighbour, which is removed.
      el: Διαλέξτε τον πάσσαλο στην άκρη και μετά τη σημαδεμένη τρύπα. Πηδά πάνω από τον διπλανό του, που αφαιρείται.
    pegs: a4 b4
    finish: c4
    clear: b4
    difficulty: 0.0
    par: 1
    proven: true
    line: a4-c4
  move:
    name: {en: A move, el: Η κίνηση}
    description:
      en: One peg can jump again and again, and that counts as one move. Clear all four with the peg at the edge.
      el: Ένας πάσσαλος μπορεί να πηδά ξανά και ξανά, και αυτό μετρά ως μία κίνηση. Πάρτε και τους τέσσερις με τον ακριανό.
    pegs: a3 b3 c4 e4 d5
    finish: e3
    clear: b3 c4 d5 e4
    difficulty: 3.0
    par: 1
    proven: true
    line: a3-c3-c5-e5-e3
  stranded:
    name: {en: The stranded peg, el: Ο απομονωμένος πάσσαλος}
    description:
      en: A peg with no neighbour is stranded. Get the dotted one out of its corner before its neighbour leaves.
      el: Πάσσαλος χωρίς γείτονα απομονώνεται. Βγάλτε εκείνον με την κουκκίδα από τη γωνία, πριν φύγει ο γείτονάς του.
    pegs: e1 d2 e2 c3 e4
    finish: c4
    clear: e1
    difficulty: 3.0
    par: 2
    proven: true
    line: e1-e3, e4-e2-c2-c4
  three:
    name: {en: The 3-purge, el: Η τριάδα}
    description:
      en: Three in a row go in three jumps. The helper on d2 jumps across their end, and comes back last.
      el: Τρεις στη σειρά φεύγουν με τρία άλματα. Ο βοηθός στο d2 πηδά πάνω από την άκρη τους, και στο τέλος γυρίζει πίσω.
    pegs: d2 b3 c3 d3 c7 d7 e7
    finish: d2 c7 d7 e7
    clear: b3 c3 d3
    difficulty: 3.9
    par: 3
    proven: true
    line: d2-d4, b3-d3, d4-d2
  three-again:
    name: {en: Find the helper, el: Βρείτε τον βοηθό}
    description:
      en: The same, turned round. Which peg is the helper? Clear the dotted three, and leave the rest as they are.
      el: Το ίδιο, γυρισμένο. Ποιος είναι ο βοηθός; Πάρτε τους τρεις με την κουκκίδα και αφήστε τους άλλους όπως είναι.
    pegs: a3 e3 f3 g3 a4 e4 a5 e5
    finish: a3 f3 g3 a4 a5
    clear: e3 e4 e5
    difficulty: 3.7
    par: 3
    proven: true
    line: f3-d3, e5-e3, d3-f3
  six:
    name: {en: The 6-purge, el: Η εξάδα}
    description:
      en: Start with the corner that lands beside the helper on c4, and refill that corner. The helper then jumps in, and ends at home.
      el: Αρχίστε με τη γωνία που πάει δίπλα στον βοηθό στο c4, και ξαναγεμίστε τη. Μετά μπαίνει ο βοηθός, και στο τέλος γυρίζει πίσω.
    pegs: c1 d1 e1 c2 d2 e2 c4 c7 d7 e7
    finish: c4 c7 d7 e7
    clear: c1 d1 e1 c2 d2 e2
    difficulty: 4.1
    par: 4
    proven: true
    line: c1-c3, c4-c2, e1-c1-c3, e2-c2-c4
  ell:
    name: {en: The L, el: Το Γ}
    description:
      en: The helper on c4 jumps across the long leg. Play along that leg and back, bring the short leg round the corner, and return the helper.
      el: Ο βοηθός στο c4 πηδά πάνω από το μακρύ σκέλος. Παίξτε κατά μήκος του και πίσω, φέρτε το κοντό σκέλος από τη γωνία, και γυρίστε τον βοηθό.
    pegs: a3 g3 a4 c4 g4 a5 b5 c5 d5 g5
    finish: g3 c4 g4 g5
    clear: a3 a4 a5 b5 c5 d5
    difficulty: 4.7
    par: 5
    proven: true
    line: c4-c6, a5-c5, d5-b5, a3-a5-c5, c6-c4
  stage-1:
    name: {en: "Stage 1: a three", el: "Στάδιο 1: τριάδα"}
    description:
      en: The whole game is six of those packages. First a 3-purge, helped by d2.
      el: Όλο το παιχνίδι είναι έξι τέτοια πακέτα. Πρώτα μια τριάδα, με βοηθό το d2.
    pegs: c1 d1 e1 c2 d2 e2 a3 b3 c3 d3 e3 f3 g3 a4 b4 c4 e4 f4 g4 a5 b5 c5 d5 e5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: c1 d1 e1 c2 d2 e2 a3 e3 f3 g3 a4 b4 c4 e4 f4 g4 a5 b5 c5 d5 e5 f5 g5 c6 d6 e6 c7 d7 e7
    clear: b3 c3 d3
    difficulty: 5.5
    par: 3
    proven: true
    line: d2-d4, b3-d3, d4-d2
  stage-2:
    name: {en: "Stage 2: a three", el: "Στάδιο 2: τριάδα"}
    description:
      en: A second 3-purge opens the middle. The helper is f3.
      el: Μια δεύτερη τριάδα ανοίγει το κέντρο. Βοηθός είναι το f3.
    pegs: c1 d1 e1 c2 d2 e2 a3 e3 f3 g3 a4 b4 c4 e4 f4 g4 a5 b5 c5 d5 e5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: c1 d1 e1 c2 d2 e2 a3 f3 g3 a4 b4 c4 f4 g4 a5 b5 c5 d5 f5 g5 c6 d6 e6 c7 d7 e7
    clear: e3 e4 e5
    difficulty: 10.4
    par: 3
    proven: true
    line: f3-d3, e5-e3, d3-f3
  stage-3:
    name: {en: "Stage 3: the top", el: "Στάδιο 3: πάνω"}
    description:
      en: Now the arms, clockwise. The top one is the 6-purge that you know, with c4.
      el: Τώρα οι βραχίονες, δεξιόστροφα. Ο πάνω είναι η εξάδα που ξέρετε, με το c4.
    pegs: c1 d1 e1 c2 d2 e2 a3 f3 g3 a4 b4 c4 f4 g4 a5 b5 c5 d5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: a3 f3 g3 a4 b4 c4 f4 g4 a5 b5 c5 d5 f5 g5 c6 d6 e6 c7 d7 e7
    clear: c1 d1 e1 c2 d2 e2
    difficulty: 15.2
    par: 4
    proven: true
    line: c1-c3, c4-c2, e1-c1-c3, e2-c2-c4
  stage-4:
    name: {en: "Stage 4: the right", el: "Στάδιο 4: δεξιά"}
    description:
      en: The same 6-purge, turned round. Start with the corner that lands beside d5.
      el: Η ίδια εξάδα, γυρισμένη. Αρχίστε με τη γωνία που πάει δίπλα στο d5.
    pegs: a3 f3 g3 a4 b4 c4 f4 g4 a5 b5 c5 d5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: a3 a4 b4 c4 a5 b5 c5 d5 c6 d6 e6 c7 d7 e7
    clear: f3 g3 f4 g4 f5 g5
    difficulty: 13.6
    par: 4
    proven: true
    line: g5-e5, d5-f5, g3-g5-e5, f3-f5-d5
  stage-5:
    name: {en: "Stage 5: the bottom", el: "Στάδιο 5: κάτω"}
    description:
      en: Bring the corner e7 up beside d5, which jumps out over it. Clear the arm through that same corner, and bring the helper back.
      el: Φέρτε τη γωνία e7 δίπλα στο d5, που πηδά έξω από πάνω της. Αδειάστε τον βραχίονα από την ίδια γωνία και γυρίστε τον βοηθό.
    pegs: a3 a4 b4 c4 a5 b5 c5 d5 c6 d6 e6 c7 d7 e7
    finish: a3 a4 b4 c4 a5 b5 c5 d5
    clear: c6 d6 e6 c7 d7 e7
    difficulty: 12.3
    par: 5
    proven: true
    line: e7-e5, c6-e6, d5-f5, c7-e7-e5, f5-d5
  stage-6:
    name: {en: "Stage 6: the L", el: "Στάδιο 6: το Γ"}
    description:
      en: The L, helped by c4, leaves two pegs that are one jump from the centre.
      el: Το Γ, με βοηθό το c4, αφήνει δύο πασσάλους, ένα άλμα μακριά από το κέντρο.
    pegs: a3 a4 b4 c4 a5 b5 c5 d5
    finish: b4 c4
    clear: a3 a4 a5 b5 c5 d5
    difficulty: 9.2
    par: 5
    proven: true
    line: c4-c6, a5-c5, d5-b5, a3-a5-c5, c6-c4
  arms:
    name: {en: The arms, el: Οι βραχίονες}
    description:
      en: "Now with no dots: top, right and bottom, then the L, then one jump to the centre."
      el: "Τώρα χωρίς κουκκίδες: πάνω, δεξιά, κάτω, μετά το Γ, και ένα άλμα στο κέντρο."
    pegs: c1 d1 e1 c2 d2 e2 a3 f3 g3 a4 b4 c4 f4 g4 a5 b5 c5 d5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: d4
    difficulty: 24.6
    par: 14
    proven: true
    line: g3-e3, c1-c3, c4-c2, e2-e4, e1-c1-c3, e7-e5-e3, g5-e5, c6-c4-c2-e2-e4-e6, a5-c5, d5-b5, c7-e7-e5, a3-a5-c5, g4-e4-e6-c6-c4, b4-d4
  whole:
    name: {en: The whole game, el: Όλο το παιχνίδι}
    description:
      en: Two threes in the middle, three sixes clockwise from the top, the L, and a last jump. Undo is free.
      el: Δύο τριάδες στο κέντρο, τρεις εξάδες δεξιόστροφα από πάνω, το Γ και ένα τελευταίο άλμα. Η Αναίρεση δεν κοστίζει.
    pegs: c1 d1 e1 c2 d2 e2 a3 b3 c3 d3 e3 f3 g3 a4 b4 c4 e4 f4 g4 a5 b5 c5 d5 e5 f5 g5 c6 d6 e6 c7 d7 e7
    finish: d4
    difficulty: 30.3
    par: 18
    proven: true
    line: d6-d4, f5-d5, e7-e5, e4-e6, e2-e4, c5-e5, g3-e3, a5-c5, d3-f3, g5-g3-e3, b3-d3-f3-f5-d5-b5, c1-c3, c4-c2, a3-a5-c5, e1-c1-c3, c7-e7-e5-e3, c6-c4-e4-e2-c2-c4, b4-d4
  slants:
    name: {en: Six directions, el: Έξι κατευθύνσεις}
    description:
      en: On the triangle, pegs also jump along both slants. The one in the corner can take all the others.
      el: Στο τρίγωνο οι πάσσαλοι πηδούν και λοξά. Εκείνος στη γωνία μπορεί να πάρει όλους τους άλλους.
    board: triangular
    pegs: a2 b4 a5 b5
    finish: a1
    clear: a2 b4 b5
    difficulty: 2.0
    par: 1
    proven: true
    line: a5-c5-a3-a1
  corners:
    name: {en: The corners, el: Οι γωνίες}
    description:
      en: No peg can jump over a corner, so each corner must jump out. Prepare the way for a1, and save a5 for the last move.
      el: Πάνω από γωνία δεν πηδά κανείς, άρα κάθε γωνία πρέπει να βγει μόνη. Ανοίξτε δρόμο στο a1 και κρατήστε το a5 για το τέλος.
    board: triangular
    pegs: a1 a3 c3 a4 b4 c4 d4 a5 d5
    finish: a1
    difficulty: 9.4
    par: 5
    proven: true
    line: d4-b2, a1-c3-c5, d5-b5, a4-a2, a5-c5-a3-a1
  opening:
    name: {en: The opening, el: Το άνοιγμα}
    description:
      en: Five jumps lead to the position that you have just solved. Start with a3, and get the corner e5 out early.
      el: Πέντε άλματα οδηγούν στη θέση που μόλις λύσατε. Αρχίστε με το a3 και βγάλτε νωρίς τη γωνία e5.
    board: triangular
    pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5
    finish: a1 a3 c3 a4 b4 c4 d4 a5 d5
    difficulty: 7.9
    par: 5
    proven: true
    line: a3-a1, c5-a3, e5-c5, b5-d5, b2-b4
  triangle:
    name: {en: The whole triangle, el: Όλο το τρίγωνο}
    description:
      en: Play the opening, then the corners, and finish at the top.
      el: Παίξτε το άνοιγμα, μετά τις γωνίες, και τελειώστε στην κορυφή.
    board: triangular
    pegs: a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5
    finish: a1
    difficulty: 12.5
    par: 10
    proven: true
    line: a3-a1, c5-a3, e5-c5, b5-d5, b2-b4, d4-b2, a1-c3-c5, d5-b5, a4-a2, a5-c5-a3-a1
