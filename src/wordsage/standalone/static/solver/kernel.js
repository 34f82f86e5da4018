// Calls the engine, which is our Python compiled to WebAssembly. Nothing here searches.
// The twins are engine/search/host/{puzzle,caller,advice}.py, engine/screenshot/reader.py and
// engine/boards/estimate.py.

import { bytesOf } from "./files.js";
import L from "./layouts.js";

const PAGE_BYTES = 65536;
const CACHE_LINE = 64;
const NO_LIMIT = 1n << 61n;

/** A module's memory, filled from the bottom up for one call. */
class Call {
  constructor({ memory, run, __heap_base }) {
    Object.assign(this, { memory, run, top: 0 });
    this.reserve(__heap_base.value);
  }

  /** The address of `bytes` more bytes. */
  reserve(bytes) {
    const address = this.top;
    this.top = Math.ceil((address + bytes) / CACHE_LINE) * CACHE_LINE;
    const short = this.top - this.memory.buffer.byteLength;
    if (short > 0) this.memory.grow(Math.ceil(short / PAGE_BYTES));
    return address;
  }

  put(array) {
    const address = this.reserve(array.byteLength);
    new array.constructor(this.memory.buffer, address, array.length).set(array);
    return address;
  }

  /** Write a record whose fields have these `names`. Those not given are 0. */
  write(address, names, fields) {
    const words = names.map((name) => BigInt(fields[name] ?? 0));
    new BigInt64Array(this.memory.buffer, address, names.length).set(words);
    return address;
  }

  read(address, names) {
    const words = new BigInt64Array(this.memory.buffer, address, names.length);
    return Object.fromEntries(names.map((name, i) => [name, Number(words[i])]));
  }
}

const loaded = new Map();

function load(name) {
  if (!loaded.has(name)) {
    const env = { log: Math.log, exp: Math.exp, pow: Math.pow };
    const loading = bytesOf(`solver/${name}.wasm.gz`)
      .then((bytes) => WebAssembly.instantiate(bytes, { env }))
      .then(({ instance }) => instance.exports);
    loading.catch(() => loaded.delete(name));
    loaded.set(name, loading);
  }
  return loaded.get(name);
}

/** A function that ranks the `top` guesses, of all or `among` some, or rates the id `only`. */
export async function loadSearch(length) {
  const exports = await load(length > L.SHORT ? "search-long" : "search");
  return (puzzle, wanted = {}) => judge(new Call(exports), puzzle, wanted);
}

function judge(call, puzzle, { top = 1, only = null, among = null }) {
  const { answers, weights } = heaviestFirst(puzzle);
  const out = call.reserve(8 * L.Findings.length);
  const leaders = call.reserve(8 * L.Leader.length * top);
  const question = {
    ...L.DEFAULTS,
    letters: call.put(puzzle.letters),
    length: puzzle.length,
    alphabet: puzzle.alphabet,
    guesses: call.put(puzzle.guesses),
    guess_count: puzzle.guesses.length,
    answers: call.put(answers),
    weights: call.put(BigInt64Array.from(weights, BigInt)),
    answer_count: answers.length,
    mode: L.MODES.indexOf(puzzle.mode),
    marking: Number(puzzle.marking === "naive"),
    turns: puzzle.turns,
    penalty: puzzle.penalty ?? -1,
    small_vectors: 1,
    out,
    leaders,
    top,
    only: only ?? L.NOBODY,
    among: among ? call.put(among) : 0,
  };
  const meter = call.reserve(8 * (L.Meter.length + L.Question.length));
  call.write(meter + 8 * L.Meter.length, L.Question, question);
  for (let needed = 0, start = call.top; ; call.reserve(needed)) {
    needed = -call.run(call.write(meter, L.Meter, { top: start, end: call.top, work_limit: NO_LIMIT }));
    if (needed <= 0) break;
  }
  if (call.read(meter, L.Meter).work_limit === L.OUT_OF_STACK) {
    throw new RangeError("these words are so alike that a game runs too deep to search");
  }
  const { count, proven, weight, millionths_easier } = call.read(out, L.Findings);
  const ratings = Array.from({ length: count }, (_, place) => {
    const leader = call.read(leaders + 8 * L.Leader.length * place, L.Leader);
    const { guess: id, cost, lost, exact } = leader;
    return {
      id,
      expected: cost / weight + millionths_easier / 1e6,
      winChance: puzzle.turns > 0 ? 1 - lost / weight : 0,
      exact: Boolean(exact),
    };
  });
  return { ratings, proven: Boolean(proven) };
}

function heaviestFirst(puzzle) {
  const given = Array.from(puzzle.answers, (id) => Number(puzzle.weights[id]));
  const total = given.reduce((sum, weight) => sum + weight, 0);
  const divisor = total > L.MAX_WEIGHT ? Math.floor(total / L.MAX_WEIGHT) + 1 : 1;
  const scaled = given.map((weight) => Math.max(Math.floor(weight / divisor), 1));
  const order = [...scaled.keys()].sort((a, b) => scaled[b] - scaled[a]);
  const common = scaled.reduce(greatestCommonDivisor);
  return {
    answers: Int32Array.from(order, (row) => puzzle.answers[row]),
    weights: order.map((row) => scaled[row] / common),
  };
}

function greatestCommonDivisor(a, b) {
  return b ? greatestCommonDivisor(b, a % b) : a;
}

/**
 * On several boards, the factors of the estimate after each of the ids `guesses`. Given `games`, it
 * is instead the results of playing those out. `words` is as in engine/boards/playouts.py.
 */
export async function weighBoards({ letters, length, marking }, answers, guesses, words, games) {
  const call = new Call(await load("boards"));
  const [count, width, codes] = [words.rows.length, guesses.length, 3 ** length + 1];
  const letterRows = (_, i) => letters[answers[Math.floor(i / length)] * length + (i % length)];
  const placeRows = (_, i) => letters[guesses[i % width] * length + Math.floor(i / width)];
  const out = games
    ? new Float64Array(2 * games.games * games.guess_count)
    : new Float32Array(width * L.FACTORS).fill(1);
  const values = Object.entries({
    ...{ ...words, ...games, out, length, width, word_count: count, answer_count: answers.length },
    answers: new Uint16Array(answers.length * length).map(letterRows),
    places: new Uint16Array(width * length).map(placeRows),
    marking: L.MARKINGS.indexOf(marking),
    room: call.reserve(2 * L.MARKING_ROOM),
    table: call.reserve(2 * answers.length * width),
    curves: (curves ??= factorCurves()),
    sizes: curves.length / L.FACTORS,
    tally: new Float32Array(codes * L.FACTORS),
    groups: new Uint16Array(codes),
    members: new Int32Array(count).map((_, i) => i),
    ends: new Int32Array(games?.boards),
    factors: new Float32Array(L.FACTORS),
  }).map(([name, value]) => [name, value.buffer ? call.put(value) : value]);
  const weighing = Object.fromEntries(values);
  call.run(call.write(call.reserve(8 * L.Weighing.length), L.Weighing, weighing));
  return new out.constructor(call.memory.buffer, weighing.out, out.length).slice();
}

let curves;

function factorCurves() {
  const [logs, steps] = [L.SIZES.map(Math.log), L.SIZES.at(-1) * L.STEPS_PER_WORD];
  const found = new Float32Array(steps * L.FACTORS).fill(1);
  for (let step = 1; step < steps; step++) {
    const size = Math.log(Math.max(step / L.STEPS_PER_WORD, 1));
    const i = logs.findLastIndex((log) => log <= size);
    const along = (size - logs[i]) / (logs[i + 1] - logs[i]);
    const rates = L.RATES.map((rate) => rate[i] + along * (rate[i + 1] - rate[i]));
    const factor = (rate, j) => Math.exp(-(rate + (rates[j - L.WASTES] ?? 0)));
    found.set(rates.map(factor), step * L.FACTORS);
  }
  return found;
}

/** A function that reads the board in RGBA pixels. `count` is as `read_board` returns it. */
export async function loadReader() {
  const [exports, model] = await Promise.all([load("reader"), bytesOf("solver/letters.bin.gz")]);
  return (picture, words) => readBoard(new Call(exports), model, picture, words);
}

function readBoard(call, model, { pixels, width, height }, { letters, length, shapes }) {
  const rowSize = L.TILES + L.FIELDS * length;
  const shot = {
    pixels: call.put(pixels),
    width,
    height,
    model: call.put(model),
    letters: call.put(letters),
    words: letters.length / length,
    shapes: call.put(shapes),
    length,
    out: call.put(new Int32Array(L.MAX_ROWS * rowSize)),
    top: call.reserve(L.STACK_BYTES + letters.length),
  };
  const count = call.run(call.write(call.reserve(8 * L.Shot.length), L.Shot, shot));
  const rows = Array.from({ length: Math.max(count, 0) }, (_, row) => {
    const line = new Int32Array(call.memory.buffer, shot.out + 4 * row * rowSize, rowSize);
    const tiles = Array.from({ length }, (_, place) => {
      const tile = line.subarray(L.TILES + place * L.FIELDS);
      return {
        letter: tile[L.LETTER],
        mark: tile[L.MARK],
        letterDoubt: Boolean(tile[L.DOUBTS] & L.LETTER_DOUBT),
        colourDoubt: Boolean(tile[L.DOUBTS] & L.MARK_DOUBT),
      };
    });
    return { word: line[L.WORD], tiles };
  });
  return { count, rows };
}
