// The outlook of guesses on several boards: a quick estimate for all, and playouts for a few.
// Python works some of this in 32 bits, and so must its twin, or near ties would fall otherwise.

import * as C from "../../data/constants.js";
import { dataOf } from "../data.js";
import L from "../layouts.js";
import { cumulative, recent, sortedBy, sum } from "../python.js";

const single = Math.fround;
const remembered = recent(24);

const nameOf = ({ lexicon, clues }) => JSON.stringify([lexicon.serial, clues]);
const ascending = (ids) => new Int32Array(new Set(ids)).sort();

/** The legal guesses not yet played, by the guesses that each is expected to waste. */
export async function rank(boards, run) {
  const { lexicon, unsolved, legalIds, guesses } = boards;
  const hits = new Float32Array(lexicon.guesses.length);
  const factors = new Float32Array(hits.length * L.FACTORS).fill(1);
  for (const at of unsolved) {
    // Only finished work is shared, since what is under way may yet be cancelled.
    const kept = remembered(nameOf(at), () => ({}));
    (kept.factors ??= await factorsOf(at, run)).forEach((factor, i) => (factors[i] *= factor));
    const total = sum(at.idWeights);
    at.ids.forEach((id, i) => (hits[id] += at.idWeights[i] / total));
  }
  const waste = hits.map((hit, id) => {
    let total = 0;
    for (let j = id * L.FACTORS; j < id * L.FACTORS + L.WASTES; j++)
      total = single(total + single(factors[j] - factors[j + L.WASTES]));
    return single(1 - hit) + total;
  });
  const unplayed = legalIds.filter((id) => !guesses.includes(lexicon.guesses[id]));
  return sortedBy(unplayed, (id) => waste[id]);
}

/** The outlook of each of the ids `guesses`, from the same games. `ranked` lends them probes. */
export async function assess(boards, guesses, ranked, run) {
  const limit = Math.floor(C.WORDS_IN_PLAYOUTS / new Set(boards.unsolved.map(nameOf)).size);
  const samples = boards.unsolved.map((at) => sample(at, limit, ranked));
  const probes = guesses.map((guess) => probesFor(boards, guess, ranked));
  const everyone = samples.flat();
  const answers = ascending(everyone.map(({ id }) => id));
  const tried = [...new Set([...answers, ...guesses, ...probes.flat()])];
  const columns = new Map(tried.map((id, column) => [id, column]));
  const columnsOf = (ids) => Int32Array.from(ids, (id) => columns.get(id));
  const edgesOf = (lists) => new Int32Array([0, ...cumulative(lists.map(({ length }) => length))]);
  const [edges, games] = [edgesOf(samples), await secrets(samples)];
  const results = await weigh(boards, answers, tried, everyone, columnsOf, run, {
    ...{ games: games.length, boards: samples.length, edges, guess_count: guesses.length },
    ...{ guesses: columnsOf(guesses), probes: columnsOf(probes.flat()) },
    probe_edges: edgesOf(probes),
    secrets: new Int32Array(games.flatMap(({ picks }) => picks.map((at, b) => edges[b] + at))),
  });
  const mean = (value) =>
    sum(games.keys(), (i) => games[i].share * value(i)) / sum(games, ({ share }) => share);
  return boards.lexicon.words(guesses).map((guess, place) => {
    const turns = results.subarray(2 * place * games.length);
    const expected = Number(mean((i) => turns[games.length + i]).toFixed(4));
    const win_chance = mean((i) => turns[i] <= boards.turnsLeft);
    return { guess, expected, win_chance, candidate: boards.isCandidate(guess), exact: false };
  });
}

function weigh({ lexicon, rules }, answers, guesses, words, rowsOf, run, games) {
  const rows = rowsOf(words.map(({ id }) => id));
  const weights = Float32Array.from(words, ({ weight }) => weight);
  const squares = Float32Array.from(words, ({ weight, own }) => weight * own);
  const game = { letters: lexicon.letters, length: lexicon.length, marking: rules.marking };
  const given = [game, answers, guesses, { rows, weights, squares }, games];
  return run({ name: "weighBoards", given });
}

async function factorsOf(at, run) {
  const { allIds } = at.lexicon;
  const words = sample(at, Math.max(100, Math.floor(C.MARKS_PER_BOARD / allIds.length)), allIds);
  const [answers, inOrder] = [words.map(({ id }) => id), (ids) => new Int32Array(ids.keys())];
  const factors = new Float32Array(allIds.length * L.FACTORS);
  const step = Math.floor(C.MARKS_PER_SLICE / words.length);
  for (let first = 0; first < allIds.length; first += step) {
    const guesses = allIds.slice(first, first + step);
    factors.set(await weigh(at, answers, guesses, words, inOrder, run), first * L.FACTORS);
  }
  return factors;
}

/** Words to follow `guess`: the best of all, and the best that try mostly other letters. */
function probesFor({ lexicon, rules }, guess, ranked) {
  if (rules.mode !== "normal") return [];
  const { letters, length } = lexicon;
  const good = ranked.slice(0, C.GOOD_GUESSES);
  const own = letters.subarray(guess * length, (guess + 1) * length);
  const repeated = good.map((id) => sum(own, (letter) => lexicon.copies(id, letter)));
  const fresh = sortedBy(good.keys(), (place) => repeated[place]).slice(0, C.FRESH_PROBES);
  return good.filter((_, place) => place < C.BEST_PROBES || fresh.includes(place));
}

/** At most `limit` candidates, likeliest first and then as `ranked`. A light one stands for more. */
function sample({ lexicon: { weights }, ids, idWeights }, limit, ranked) {
  const [places, total] = [new Int32Array(weights.length), sum(idWeights)];
  ranked.forEach((id, place) => (places[id] = place));
  const order = [...ids].sort((a, b) => weights[b] - weights[a] || places[a] - places[b]);
  const own = order.map((id) => weights[id] / total);
  const word = (i, least = 0) => ({ id: order[i], own: own[i], weight: Math.max(own[i], least) });
  if (order.length <= limit) return own.map((_, i) => word(i));
  const left = cumulative(own.toReversed()).reverse();
  const heavy = Math.max(own.findIndex((each, i) => i < limit && each <= left[i] / (limit - i)), 0);
  const [even, ladder] = [left[heavy] / (limit - heavy), cumulative(own.slice(heavy))];
  const pick = (_, i) => (i < heavy ? i : heavy + rung(ladder, (i - heavy + 0.5) * even));
  return Array.from(ascending(Array.from({ length: limit }, pick)), (i) => word(i, even));
}

const rung = (ladder, height) => ladder.findIndex((each) => each >= height);

/** Each game has the `picks` of its answers in the `samples`, and a `share`: all games, if few. */
async function secrets(samples) {
  const weights = samples.map((words) => words.map(({ weight }) => single(weight)));
  if (weights.reduce((games, { length }) => games * length, 1) <= C.PLAYOUTS) {
    const further = (games, board) =>
      games.flatMap(({ picks, share }) =>
        board.map((weight, i) => ({ picks: [...picks, i], share: share * weight })),
      );
    return weights.reduce(further, [{ picks: [], share: 1 }]);
  }
  const [ladders, shuffles] = [weights.map(cumulative), await dataOf("shuffles")];
  const picks = (game) => ladders.map((each, b) => rung(each, shuffles[b][game] * each.at(-1)));
  return shuffles[0].map((_, game) => ({ picks: picks(game), share: 1 }));
}
