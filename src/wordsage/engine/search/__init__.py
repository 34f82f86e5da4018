"""The exact search. `docs/proofs.md` gives the argument for each of its rules.

Read it in this order:

    solver.py   The recursion
    beam.py     How an inexact search chooses among guesses
    core/       What it works on: positions, their groups, the table, legal guesses
    bounds/     A file for each argument that lets it skip a guess
    root/       The first position: its matrix, and the contest of its guesses
    advice/     The search under a budget, for someone who waits
    proof/      Fixed pairs of openers, and the claims of a certificate
    entry.py    The one way in, from Python or a browser
    host/       Plain Python: it asks the questions, on many threads, and reads the answers

Everything but `host` is bare code, which `engine/native` compiles. These are its words:

    code        The marks that a guess gets from an answer, as a number in base 3
    matrix      The codes, with a row for each answer and a column for each guess
    block       64 columns, which one vector holds
    node        A position: some rows of a matrix, its legal guesses and its turns left
    group       The answers of a node that give one guess the same code
    weight      How likely an answer is, as an integer
    cost        The weighted sum of the guesses still to be made, plus the penalty for losses
    beta        The cost to beat. To refute a guess is to show that it costs at least that
    floor       A lower bound on a node's cost
    excess      What a guess must cost beyond the least that any node of that weight could
    ceiling     The excess from which a guess is refuted
    reach       The most weight that a guess can single out
    table       The costs of nodes that are already known
    work        Effort, counted in rough nanoseconds, so that it is alike on every machine
    beam        How many guesses an inexact search tries in each node
    root        The node that a question is about
    guess       At the root, a place in the question's list of guesses. Elsewhere, a column
    trial       A guess of the root, to be set against a beta
    atom        A letter with the places where a word has it
    family      Answers that differ in one letter only
    leaders     The root's best guesses so far
"""
