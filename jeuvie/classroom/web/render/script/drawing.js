// An answer that is drawn: dots over the lesson's board, or a board of its own that can be played.

const NO_CELL = "!"; // An empty board, as runs.

let pencil = 1; // The state that a touch draws.
let cleared = null; // {task, value}: the drawing that Clear has just removed.

const hasStates = (task) => task.letters[0] !== "b";
const stateName = (task, state) => task.states[state][0];
const lookOf = (task, state) => task.states[state][1];

function drawingOf(task) {
  const { value } = answerTo(task);
  return value === null ? boardOf(task.start) : boardIn(value, task.letters);
}

function giveDrawing(task, runs) {
  pause();
  forgetTrial();
  cleared = null;
  give(task, runs);
}

function draw(task, cell) {
  catchUp();
  if (trial.at > 0) { // What is judged is the first board: a touch on a later one goes back to it.
    seek(0);
  } else if (isLocked(task)) {
    warning = lockedText(task);
  } else {
    const board = drawingOf(task);
    if (board.get(cell) === pencil) board.delete(cell);
    else board.set(cell, pencil);
    const runs = runsOf(board, task.letters);
    const isUntouched = runs === runsOf(boardOf(task.start), task.letters);
    giveDrawing(task, isUntouched ? null : runs);
  }
}

function clearDrawing(task) {
  const { value } = answerTo(task);
  giveDrawing(task, null);
  cleared = { task, value };
}

function offerToClear(task) {
  if (isGiven(task)) {
    const label = task.start.length ? tr("Back to the first board") : tr("Clear the board");
    offerOnce("clear", label, () => clearDrawing(task));
  } else if (cleared?.task === task && !isLocked(task)) {
    offerOnce("clear", tr("Bring my drawing back"), () => giveDrawing(task, cleared.value));
  }
}

function signsOf({ missing = [], extra = [] }) {
  const signs = [...missing.map((cell) => [cell, "missing"]), ...extra.map((cell) => [cell, "extra"])];
  return signs.sort(([a], [b]) => a - b);
}

// A wrong prediction is shown one mistake, as all of them would be the solution.
function mistakesOf(task) {
  if (isSolved(task) || trial.at > 0) return [];
  if (!task.isPlayed && isSettled(task) && task.solution) {
    return signsOf(compared(drawingOf(task), boardOf(task.solution)));
  }
  if (!isLocked(task)) return [];
  const signs = signsOf(verdictOf(task));
  return task.isPlayed ? signs : signs.slice(0, 1);
}

// What a prediction adds to the frame's picture.
function predictedPicture(task) {
  const mistakes = mistakesOf(task);
  const framed = mistakes.slice(0, 1).map(([cell]) => [cell, "framed"]);
  return { task, dots: drawingOf(task), signs: [...mistakes, ...framed] };
}

function codesOfBoard(task, board) {
  const { stage, palette } = picture;
  return Array.from({ length: stage.columns * stage.rows }, (_, n) => {
    const cell = cellAt(n % stage.columns, Math.floor(n / stage.columns));
    const count = palette.isCounted ? neighboursIn(task.world, board, cell) : 0;
    return lookOf(task, stateAt(board, cell)) + palette.looks * count;
  });
}

function countsOfBoard(task, board) {
  if (!hasNamedStates()) return [board.size];
  const [, , width, height] = task.world.bounds;
  const counts = picture.counts.map(() => 0);
  counts[0] = width * height - board.size;
  for (const state of board.values()) counts[state] += 1;
  return counts;
}

// What a pattern to build puts in the place of the frame's picture.
function builtPicture(task) {
  trial.boards[0] = drawingOf(task);
  const board = trial.boards[trial.at];
  const showsExample = answerTo(task).revealed && trial.at === 0 && task.solution;
  const targets = (task.target || []).map(([x, y]) => [cellAt(x, y), "target"]);
  const population = tr("{n:,} {n:cell|cells}", { n: board.size });
  return {
    task,
    codes: codesOfBoard(task, board),
    counts: countsOfBoard(task, board),
    status: `${tr("Generation {n:,}", { n: trial.at })} · ${population}`,
    dots: boardOf(showsExample ? task.solution : []),
    signs: [...targets, ...mistakesOf(task)],
  };
}

// Why the first mistake of a prediction is one.
function framedCellText(task) {
  const [mistake] = task.isPlayed ? [] : mistakesOf(task);
  if (!mistake) return "";
  if (!task.why) return tr("The framed cell is one of the mistakes.");
  const [cell] = mistake;
  const index = task.why.byCell[rowOf(cell) * picture.stage.columns + columnOf(cell)];
  return tr("The framed cell: {reason}", { reason: task.why.texts[index] });
}
