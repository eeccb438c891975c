// A question on screen: checking it, passing it, and what is said about its answer.

const PAUSE_BEFORE_PASSING = 600; // In milliseconds. A double tap is quicker.

let warning = "";
let lastNextKey = 0; // When it was pressed.

function give(task, value) {
  warning = "";
  enter(task, value);
}

function check(task, value = answerTo(task).value) {
  pause();
  forgetTrial();
  warning = "";
  if (value === null) warning = tr("Give your answer first.");
  else if (isUnreadable(task)) warning = tr("Answer with a number.");
  else record(task, value);
}

// If what follows may answer the question, passing it gives up its points and shows its solution.
function pass(task) {
  warning = "";
  if (task.isFollowed) reveal(task);
  if (!(task.isFollowed && hasSolution(task))) goOn();
}

function costOfPassing(task) {
  if (!task.isFollowed || !task.worth) return "";
  if (hasSolution(task)) return tr("You will then see its solution, and earn no points for it.");
  return tr("You will then earn no points for it.");
}

function passingWarning(task) {
  const problem = isLocked(task) ? tr("This answer is not right yet.") : tr("This question has no answer yet.");
  return joined(problem, tr("The same key again passes it."), costOfPassing(task));
}

// Page Down checks an answer that is given. It passes a question only at a second, separate press.
function onNextKey() {
  const { task } = frameNow();
  const isSeparate = performance.now() - lastNextKey > PAUSE_BEFORE_PASSING;
  lastNextKey = performance.now();
  if (luck) jumpTo(place.chapter, place.at);
  else if (!task || !isGate(task)) goOn();
  else if (isGiven(task) && !warning) check(task);
  else if (warning !== passingWarning(task)) warning = passingWarning(task);
  else if (isSeparate) pass(task);
}

function judgementText(task) {
  const { status, reason } = verdictOf(task);
  if (status === RIGHT) return tr("✓ Well done!");
  if (status === WRONG && answerTo(task).revealed) return joined(tr("✗ That was not it."), reason);
  if (status === WRONG) return joined(tr("✗ Not yet."), reason);
  const isReadLater = task.shape === "text" && !platform;
  const later = isReadLater ? tr("Your teacher will read it once you hand in your work.") : "";
  return joined(tr("Your answer is noted."), later, reason);
}

function solutionText(task) {
  if (task.solution === null) return "";
  if (task.solutionText) return tr("The right answer: {text}", { text: task.solutionText });
  if (task.isPlayed) return tr("The dots are one solution.");
  if (task.solution.length === 0) return tr("The right answer: {text}", { text: tr("No cell is alive") });
  if (answerTo(task).value === null) return tr("The circles are the solution.");
  return tr("○ is a missing cell, and × one too many.");
}

function verdictText(task) {
  const { judged, revealed } = answerTo(task);
  return joined(
    judged ? judgementText(task) : "",
    revealed ? solutionText(task) : "",
    task.shape === "board" ? framedCellText(task) : "",
  );
}

function lockedText(task) {
  const how = isSolved(task) ? tr("This answer is confirmed: it no longer changes.") :
    tr("Press “Try again” to change your answer.");
  return joined(verdictText(task), how);
}

// A sentence is never wrong, so its hint comes at once.
function hintOrExplanation(task) {
  const isSentence = task.shape === "text";
  if (isSettled(task)) return task.explanation;
  return isSentence || answerTo(task).tries ? task.hint : [];
}

// A prediction with no dot is an answer only if the pupil says so.
const mayBeEmpty = (task) => task.kind === "predict" && answerTo(task).value === null;

// The focus follows a button that the keyboard pressed, to what comes next.
function offerStep(id, label, action, offering = offer) {
  offering(id, label, (click) => {
    action();
    if (isByKeyboard(click)) isFocusDue = true;
  });
}

function offerToTry(id, task) {
  if (isLocked(task)) {
    offerStep(id, tr("Try again"), () => {
      warning = "";
      retry(task);
    });
  } else {
    const hasVerdict = task.isMarked && task.shape !== "text";
    offerStep(id, hasVerdict ? tr("Check") : tr("Confirm"), () => check(task));
  }
}

function showPracticeQuestion(task) {
  write("verdict", warning || verdictText(task));
  writeMarked("more", hintOrExplanation(task));
  if (warning && mayBeEmpty(task)) offerStep("empty", tr("No cell is alive"), () => check(task, NO_CELL));
  if (isSettled(task)) {
    offerStep("main", tr("Next"), goOn);
    if (!isSolved(task)) offerToTry("skip", task);
    return;
  }
  offerToTry("main", task);
  const passing = costOfPassing(task) ? tr("Pass, without its points") : tr("Skip");
  offerStep("skip", passing, () => pass(task), offerOnce);
  if (answerTo(task).tries && hasSolution(task)) {
    offerStep("reveal", tr("See the solution"), () => {
      warning = "";
      reveal(task);
    }, offerOnce);
  }
}

function testRemark(task) {
  if (isUnreadable(task)) return tr("Answer with a number.");
  const isEmpty = task.kind === "predict" && answerTo(task).value === NO_CELL;
  return isEmpty ? labelled(tr("Your answer"), tr("No cell is alive")) : "";
}

function showTestQuestion(task) {
  write("verdict", testRemark(task));
  writeMarked("more", []);
  offerStep("main", tr("Next"), goOn);
  if (mayBeEmpty(task)) offerOnce("empty", tr("No cell is alive"), () => giveDrawing(task, NO_CELL));
}

function showQuestion(task) {
  updateFields(task);
  if (data.isTest) showTestQuestion(task);
  else showPracticeQuestion(task);
  if (task.shape === "board") offerToClear(task);
}
