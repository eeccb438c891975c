// Rules without chance, in plain loops. A board is a Map from each cell that is not empty to its state.
// A cell is one number: they sort in reading order, and adding one to another moves it.

const ROW = 1 << 16;
const cellAt = (x, y) => y * ROW + x;
const rowOf = (cell) => Math.round(cell / ROW);
const columnOf = (cell) => cell - rowOf(cell) * ROW;
const modulo = (number, size) => ((number % size) + size) % size;
const clamp = (number, least, most) => Math.max(least, Math.min(most, number));
const isWithin = (number, span) => !span || (number >= span[0] && number <= span[1]);
const inOrder = (cells) => [...cells].sort((a, b) => a - b);
const boardOf = (cells) => new Map(cells.map(([x, y, state]) => [cellAt(x, y), state]));
const stateAt = (board, cell) => board.get(cell) || 0;
const moved = (board, dx, dy) => new Map([...board].map(([cell, state]) => [cell + cellAt(dx, dy), state]));
const canRun = (world) => Boolean(world.table || world.sentences);

// The lowest [x, y] of some cells, and the highest.
function boxOf(cells) {
  let low = [Infinity, Infinity];
  let high = [-Infinity, -Infinity];
  for (const cell of cells) {
    low = [Math.min(low[0], columnOf(cell)), Math.min(low[1], rowOf(cell))];
    high = [Math.max(high[0], columnOf(cell)), Math.max(high[1], rowOf(cell))];
  }
  return { low, high };
}

// The cell at that distance from another, or null beyond a dead edge.
function beside({ bounds, isTorus }, cell, dx, dy) {
  if (!bounds) return cell + cellAt(dx, dy);
  const [left, top, width, height] = bounds;
  const x = columnOf(cell) + dx - left;
  const y = rowOf(cell) + dy - top;
  if (isTorus) return cellAt(left + modulo(x, width), top + modulo(y, height));
  const isInside = x >= 0 && x < width && y >= 0 && y < height;
  return isInside ? cellAt(left + x, top + y) : null;
}

function neighboursIn(world, board, cell, state = world.counted, side = null) {
  const around = side ? [world.sides[side]] : world.around;
  return around.filter(([dx, dy]) => stateAt(board, beside(world, cell, dx, dy)) === state).length;
}

// `square` has a bit for each of the nine cells that is in state 1.
function nextByTable(world, state, square) {
  if (state < 2 && world.table[square]) return 1;
  return state === 0 ? 0 : (state + 1) % world.states;
}

function nextBySentences(world, board, cell) {
  const state = stateAt(board, cell);
  for (const [from, becomes, condition] of world.sentences) {
    if (from !== state) continue;
    if (!condition) return becomes;
    const [counted, least, most, side] = condition;
    if (isWithin(neighboursIn(world, board, cell, counted, side), [least, most])) return becomes;
  }
  return state;
}

// Effort is counted in cells and not timed, so that a slow phone is no harsher.
class TooLong extends Error {}
let effortLeft = 0;

function withEffort(cells, job, otherwise) {
  effortLeft = cells;
  try {
    return job();
  } catch (error) {
    if (error instanceof TooLong) return otherwise;
    throw error;
  }
}

function spend(cells) {
  effortLeft -= cells;
  if (effortLeft < 0) throw new TooLong();
}

// Each cell that may change, with its square.
function squaresOf(world, board) {
  const squares = new Map();
  if (world.fillsEmptiness) {
    const [left, top, width, height] = world.bounds;
    spend(width * height);
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) squares.set(cellAt(x, y), 0);
    }
  }
  spend(board.size);
  for (const [cell, state] of board) {
    for (let position = 0; position < 9; position++) {
      const other = beside(world, cell, position % 3 - 1, Math.floor(position / 3) - 1);
      const bit = state === 1 ? 1 << position : 0;
      if (other !== null) squares.set(other, (squares.get(other) || 0) + bit);
    }
  }
  return squares;
}

function step(world, board) {
  const later = new Map();
  for (const [cell, square] of squaresOf(world, board)) {
    const state = world.table ? nextByTable(world, stateAt(board, cell), square) : nextBySentences(world, board, cell);
    if (state) later.set(cell, state);
  }
  return later;
}

// An answer keeps its board as the runs of an RLE file.
function runsOf(board, letters) {
  const run = (count, letter) => (count > 1 ? count + letter : letter.repeat(count));
  let text = "";
  let x = 0;
  let y = 0;
  for (const cell of inOrder(board.keys())) {
    if (rowOf(cell) > y) x = 0;
    text += run(rowOf(cell) - y, "$") + run(columnOf(cell) - x, letters[0]) + letters[board.get(cell)];
    x = columnOf(cell) + 1;
    y = rowOf(cell);
  }
  return text + "!";
}

function boardIn(runs, letters) {
  const board = new Map();
  let x = 0;
  let y = 0;
  for (const [, digits, letter] of runs.matchAll(/(\d*)([p-y]?[^!\d])/g)) {
    const count = Number(digits || 1);
    if (letters.indexOf(letter) > 0) board.set(cellAt(x, y), letters.indexOf(letter));
    if (letter === "$") {
      x = 0;
      y += count;
    } else {
      x += count;
    }
  }
  return board;
}
