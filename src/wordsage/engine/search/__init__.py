"""The exact search. `docs/proofs.md` gives the argument for each of its rules.

Everything but `host` is bare code, which `engine/native` compiles. Glance at the types in
`engine/memory.py` and `engine/lanes.py`, and at `core/state.py`. Then read in this order:

    solver.py   The recursion
    beam.py     How an inexact search chooses among guesses
    core/       What it works on: groups, the queue of guesses, the table, legal guesses
    bounds/     A file for each argument that lets it skip a guess
    root/       The first position: its matrix, and the contest of its guesses
    advice/     The search under a budget, for someone who waits
    proof/      Fixed pairs of openers, and the claims of a certificate
    entry.py    The one way in, from Python or a browser
    host/       Plain Python: it asks the questions, on many threads, and reads the answers

The game:

    code        The marks that a guess gets from an answer, as a number in base 3
    matrix      The codes, with a row for each answer and a column for each guess
    block       64 columns, which one vector holds
    node        A position: some rows of a matrix, its legal guesses and its turns left
    group       The answers of a node that give one guess the same code
    weight      How likely an answer is, as an integer. `lost` is the weight not found in time
    cost        The weighted sum of the guesses still to be made, plus the penalty for losses
    atom        A letter with the places where a word has it
    family      Answers that differ in one letter only

Bounds:

    beta        The cost to beat. To refute a guess is to show that it costs at least that
    floor       A lower bound on a node's cost. `slack` is how far a bound is below beta
    excess      What a guess must cost beyond the least that any node of that weight could
    ceiling     The excess from which a guess is refuted
    scan        One pass that finds the excess of every guess
    reach       The most weight that a guess can single out
    dominator   A guess that is never worse than another, which is then redundant and not useful
    compaction  Copying a node and its useful guesses into a small matrix
    sieve       A way to bound, or sift, the groups of many guesses at once, by their variety
    table       The costs of nodes that are already known

Effort:

    work        Counted in rough nanoseconds, so that it is alike on every machine
    meter       A thread's work and its stack. `room` is memory, and a `level` one node's share
    patience    How much work a node may take before a costlier means is tried on it
    beam        How many guesses an inexact search tries in each node

The root, which is the node that a `Question` is about:

    guess       As a number, its place in the question's list. Findings have word ids instead
    trial       A guess that is set against a beta
    leaders     The best guesses so far, in a `Contest`
    claim       That a node costs at least so much. A certificate is made of these
    puzzle      Python's arrays for a question
    arena       A root and a table that a proof's threads share. A referee runs its contest
"""
