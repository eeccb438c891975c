// Rules without chance, in plain loops. A board is a Map from each cell that is not empty to its state.
// A cell is one number: they sort in reading order, and adding one to another moves it.

const ROW = 1 << 16;
const cellAt = (x, y) => y * ROW + x;
const rowOf = (cell) => Math.round(cell / ROW);
const columnOf = (cell) => cell - rowOf(cell) * ROW;
const modulo = (number, size) => ((number % size) + size) % size;
const isWithin = (number, span) => !span || (number >= span[0] && number <= span[1]);
const inOrder = (cells) => [...cells].sort((a, b) => a - b);
const boardOf = (cells) => new Map(cells.map(([x, y, state]) => [cellAt(x, y), state]));
const moved = (board, dx, dy) => new Map([...board].map(([cell, state]) => [cell + cellAt(dx, dy), state]));
const canRun = (world) => Boolean(world.table || world.sentences);

function boxOf(cells) {
  const [low, high] = [[Infinity, Infinity], [-Infinity, -Infinity]];
  for (const cell of cells) {
    [columnOf(cell), rowOf(cell)].forEach((at, axis) => {
      low[axis] = Math.min(low[axis], at);
      high[axis] = Math.max(high[axis], at);
    });
  }
  return { low, high };
}

// Null beyond a dead edge.
function beside({ bounds, isTorus }, cell, dx, dy) {
  if (!bounds) return cell + cellAt(dx, dy);
  const [left, top, width, height] = bounds;
  const [x, y] = [columnOf(cell) + dx - left, rowOf(cell) + dy - top];
  if (isTorus) return cellAt(left + modulo(x, width), top + modulo(y, height));
  return x >= 0 && x < width && y >= 0 && y < height ? cellAt(left + x, top + y) : null;
}

function neighboursIn(world, board, cell, state = world.counted, side = null) {
  const around = side ? [world.sides[side]] : world.around;
  return around.filter(([dx, dy]) => (board.get(beside(world, cell, dx, dy)) || 0) === state).length;
}

// `square` has a bit for each of the nine cells that is in state 1, as the table counts them.
function nextState(world, board, cell, square) {
  const state = board.get(cell) || 0;
  if (world.table && state < 2 && world.table[square]) return 1;
  if (world.table) return state && (state + 1) % world.states;
  for (const [from, becomes, condition] of world.sentences) {
    const [counted, least, most, side] = condition || [0, 0, 8];
    if (from === state && isWithin(neighboursIn(world, board, cell, counted, side), [least, most])) return becomes;
  }
  return state;
}

// Effort is counted in cells and not timed, so that a slow phone is no harsher.
class TooLong extends Error {}
let effortLeft = 0;
function withEffort(cells, work, otherwise) {
  effortLeft = cells;
  try {
    return work();
  } catch (error) {
    if (error instanceof TooLong) return otherwise;
    throw error;
  }
}

function step(world, board) {
  const squares = new Map();
  const [left, top, width, height] = world.fillsEmptiness ? world.bounds : [0, 0, 0, 0];
  effortLeft -= board.size + width * height;
  if (effortLeft < 0) throw new TooLong();
  for (let n = 0; n < width * height; n++) squares.set(cellAt(left + n % width, top + Math.floor(n / width)), 0);
  for (const [cell, state] of board) {
    for (let place = 0; place < 9; place++) {
      const other = beside(world, cell, place % 3 - 1, Math.floor(place / 3) - 1);
      if (other !== null) squares.set(other, (squares.get(other) || 0) + (state === 1 ? 1 << place : 0));
    }
  }
  const later = new Map();
  for (const [cell, square] of squares) {
    const state = nextState(world, board, cell, square);
    if (state) later.set(cell, state);
  }
  return later;
}

// An answer keeps its board as the runs of an RLE file.
function runsOf(board, letters) {
  const counted = (count, letter) => (count > 1 ? count + letter : letter.repeat(count));
  let [text, x, y] = ["", 0, 0];
  for (const cell of inOrder(board.keys())) {
    if (rowOf(cell) > y) x = 0;
    text += counted(rowOf(cell) - y, "$") + counted(columnOf(cell) - x, letters[0]) + letters[board.get(cell)];
    [x, y] = [columnOf(cell) + 1, rowOf(cell)];
  }
  return text + "!";
}

function boardIn(runs, letters) {
  const board = new Map();
  let [x, y] = [0, 0];
  for (const [, digits, letter] of runs.matchAll(/(\d*)([p-y]?[^!\d])/g)) {
    const count = Number(digits || 1);
    if (letters.indexOf(letter) > 0) board.set(cellAt(x, y), letters.indexOf(letter));
    [x, y] = letter === "$" ? [0, y + count] : [x + count, y];
  }
  return board;
}
