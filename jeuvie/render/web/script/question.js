// A question on screen, by the shape of its answer. It follows the window's answer.py.

let warning = "";
let pencil = 1; // The state that a touch draws.

function drawingOf(task) {
  const { value } = answerTo(task);
  return value === null ? boardOf(task.start) : boardIn(value, task.letters);
}

function give(task, value) {
  warning = "";
  enter(task, value);
}

// What is judged is the first board: a touch on a later one goes back to it.
function draw(task, cell) {
  const [board, isLater] = [drawingOf(task), trial.at > 0];
  pause();
  trial = { at: 0, boards: [] };
  if (isLater || isLocked(task)) return;
  if (board.get(cell) === pencil) board.delete(cell);
  else board.set(cell, pencil);
  const runs = runsOf(board, task.letters);
  give(task, runs === runsOf(boardOf(task.start), task.letters) ? null : runs);
}

// A wrong prediction is shown one mistake, as all of them would be the solution.
function mistakesOf(task) {
  const judged = answerTo(task).judged && !trial.at ? verdictOf(task) : {};
  const isSolution = !task.isPlayed && isTold(task) && task.solution && judged.status !== RIGHT;
  const { missing = [], extra = [] } = isSolution ? compared(drawingOf(task), boardOf(task.solution)) : judged;
  const all = [...missing.map((cell) => [cell, "missing"]), ...extra.map((cell) => [cell, "extra"])];
  return all.sort(([a], [b]) => a - b).slice(0, task.isPlayed || isSolution ? Infinity : 1);
}

// What a drawn answer adds to the frame's picture, or puts in its place.
function drawnPicture(task, { stage, palette, counts }) {
  const signs = mistakesOf(task);
  const framed = signs.slice(0, 1).map(([cell]) => [cell, "framed"]);
  if (!task.isPlayed) return { task, dots: drawingOf(task), signs: [...signs, ...framed] };
  trial.boards[0] = drawingOf(task);
  const board = trial.boards[trial.at];
  const codes = Array.from({ length: stage.columns * stage.rows }, (_, n) => {
    const cell = cellAt(n % stage.columns, Math.floor(n / stage.columns));
    const count = palette.isCounted ? neighboursIn(task.world, board, cell) : 0;
    return task.states[board.get(cell) || 0][1] + palette.names.length * count;
  });
  const among = (state) => [...board.values()].filter((other) => other === state).length;
  const [, , width, height] = task.world.bounds || [];
  const cells = tr("{n:,} {n:cell|cells}", { n: board.size });
  return {
    task, codes,
    counts: counts.map((_, state) => (state ? among(state) : width * height - board.size)),
    status: `${tr("Generation {n:,}", { n: trial.at })} · ${cells}`,
    dots: boardOf((answerTo(task).revealed && !trial.at && task.solution) || []),
    signs: [...(task.target || []).map(([x, y]) => [cellAt(x, y), "target"]), ...signs],
  };
}

function option(type, checked, onchange, ...label) {
  return make("label", {}, make("input", { type, name: "option", checked, onchange }), ...label);
}

function fieldsOf(task) {
  const given = (value) => {
    give(task, value);
    show();
  };
  const { value } = answerTo(task);
  if (task.shape === "board") {
    pencil = 1;
    return task.states.slice(task.letters[0] === "b" ? 2 : 1).map(([name, look], index) =>
      option("radio", !index, () => (pencil = index + 1), swatch(picture.palette.sprites[look]), name));
  }
  if (task.shape === "options") {
    const onchange = () => {
      const boxes = byId("fields").querySelectorAll("input");
      const ranks = task.alphabetical.flatMap((index, rank) => (boxes[index].checked ? [rank] : []));
      given(ranks.length ? ranks : null);
    };
    const [type, chosen] = [task.takesSeveral ? "checkbox" : "radio", ticked(task, value || [])];
    return task.choices.map((text, index) => option(type, chosen.includes(index), onchange, text));
  }
  const properties = { id: "typed", value: value ?? "", maxLength: 2000, autocomplete: "off" };
  const field = make(task.shape === "text" ? "textarea" : "input", properties);
  field.setAttribute("aria-label", tr("Your answer"));
  field.oninput = () => given(field.value.trim() ? field.value : null);
  field.onkeydown = ({ key }) => {
    if (key === "Enter" && task.shape === "number") byId("main").click();
  };
  return [field];
}

function check(task, value = answerTo(task).value) {
  seek(isTrial() ? 0 : track().at);
  warning = "";
  if (value === null) warning = tr("Give your answer first.");
  else if (task.shape === "number" && readNumber(value) === null) warning = tr("Answer with a number.");
  else record(task, value);
  if (data.isTest && !warning) goOn(1);
}

function skip(task) {
  if (data.isTest) enter(task, null); // Passing is not answering.
  if (task.isFollowed) reveal(task);
  goOn(1);
}

// It never passes over a verdict, and passes a question only at its second press.
function next() {
  const { task } = frameNow();
  const passing = task && [
    answerTo(task).judged ? tr("This answer is not right yet.") : tr("This question has no answer yet."),
    tr("The same key again passes it."),
    task.worth && task.isFollowed && !data.isTest
      ? tr("You will then see its solution, and earn no points for it.")
      : "",
  ].join(" ");
  if (!task || isSettled(task)) goOn(1);
  else if (isGiven(task) && !warning) check(task);
  else if (warning === passing) skip(task);
  else warning = passing;
}

function verdictText(task) {
  const [{ judged, revealed }, kept] = [answerTo(task), tr("Your answer is kept for the teacher.")];
  if (data.isTest) return judged ? kept : revealed && tr("You have passed this question.");
  const { status, reason } = judged ? verdictOf(task) : {};
  const miss = revealed ? tr("✗ That was not it.") : tr("✗ Not yet.");
  const said = [{ right: tr("✓ Well done!"), wrong: miss, answered: kept }[status], reason];
  if (revealed && task.solution !== null) {
    const drawn = task.isPlayed ? tr("The dots are one solution.") : tr("○ is a missing cell, and × one too many.");
    said.push(task.solutionText ? tr("The right answer: {text}", { text: task.solutionText }) : drawn);
  }
  const [cell] = (task.shape === "board" && !task.isPlayed && mistakesOf(task)[0]) || [];
  if (cell !== undefined) {
    const why = task.why?.texts[task.why.byCell[rowOf(cell) * picture.stage.columns + columnOf(cell)]];
    said.push(why ? tr("The framed cell: {reason}", { reason: why }) : tr("The framed cell is one of the mistakes."));
  }
  return said.filter(Boolean).join(" ");
}

function showQuestion(task) {
  const [{ tries, judged }, isOpen] = [answerTo(task), !isSettled(task)];
  const isRead = task.shape === "text"; // A sentence is never wrong, so its hint comes at once.
  const named = (label, text) => text && tr("{label}: {text}", { label, text });
  const hint = isRead || tries ? named(tr("Hint"), task.hint) : "";
  const explanation = isRead ? named(tr("Model answer"), task.explanation) : task.explanation;
  write("verdict", warning || verdictText(task) || "");
  write("more", isTold(task) ? explanation : hint);
  for (const field of byId("fields").querySelectorAll("input, textarea")) {
    field[field.id === "typed" ? "readOnly" : "disabled"] = isLocked(task);
  }
  const checking = task.isMarked && !isRead ? tr("Check") : tr("Confirm");
  const trying = judged ? [tr("Try again"), () => change(task, { judged: false })] : [checking, () => check(task)];
  if (isOpen) {
    const passing = data.isTest ? tr("Pass, for good") : tr("Pass, without its points");
    offer("main", ...(data.isTest ? [tr("Confirm and go on"), () => check(task)] : trying));
    offer("skip", task.isFollowed && (task.worth || data.isTest) ? passing : tr("Skip"), () => skip(task));
  } else {
    offer("main", tr("Next"), next);
    offer("skip", ...(data.isTest || isSolved(task) ? [""] : trying));
  }
  const canReveal = isOpen && tries && !data.isTest && (task.explanation || task.solution !== null);
  offer("reveal", canReveal && tr("See the solution"), () => reveal(task));
  const mayBeEmpty = warning && task.shape === "board" && !task.isPlayed && !isGiven(task) && !isLocked(task);
  offer("empty", mayBeEmpty && tr("No cell is alive"), () => check(task, "!"));
}
