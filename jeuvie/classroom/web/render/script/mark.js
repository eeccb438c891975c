// What each answer of a practice copy earns, and the mark, as `jeuvie results` gives them.

// The status of the verdict that a task is marked by, or null while there is none.
function markedStatus(task) {
  const { tries, first, judged, revealed } = answerTo(task);
  if (revealed) return WRONG;
  if (task.countsTries && tries) return verdictOf(task, first).status;
  return judged ? verdictOf(task).status : null;
}

// jeuvie may judge what the page cannot, and would then give another mark.
function isMarkKnown() {
  const isTooLong = (task) => markedStatus(task) === ANSWERED && verdictOf(task).isTooLong;
  return !tasks.some((task) => task.worth && (task.isBeyondPage || isTooLong(task)));
}

const worthOf = (some) => some.reduce((sum, task) => sum + task.worth, 0);

// What waits for the teacher stands outside the total.
function score() {
  const right = tasks.filter((task) => markedStatus(task) === RIGHT);
  const waiting = tasks.filter((task) => markedStatus(task) === ANSWERED);
  const counted = tasks.filter((task) => !waiting.includes(task));
  return { points: worthOf(right), total: worthOf(counted), isWaiting: worthOf(waiting) > 0 };
}

// To one decimal. The first rounding removes the errors of floats.
function markOutOf(scale) {
  const { points, total } = score();
  const tenths = Number((points / total * scale * 10).toFixed(8));
  return Math.round(tenths) / 10;
}

// A sign for where a question stands, and the reason for its points.
function standingOf(task) {
  if (data.isTest) return standingInTest(task);
  const { judged, revealed } = answerTo(task);
  if (revealed && hasSolution(task)) return ["◎", tr("solution seen")];
  if (revealed && (task.worth || !judged)) return ["–", tr("passed")];
  if (!judged) return ["○", isGiven(task) ? tr("not confirmed") : tr("still to do")];
  const { status } = verdictOf(task);
  const isLost = task.countsTries && task.worth > 0;
  if (status === WRONG && isLost) return ["✗", tr("wrong at the first try, which is the one that counts")];
  if (status === WRONG) return ["✗", tr("to try again")];
  if (status === ANSWERED) return ["✎", task.worth ? tr("to be marked") : tr("answered")];
  if (markedStatus(task) !== RIGHT) return ["↻", tr("right after tries: only the first counts")];
  return ["✓", task.countsTries ? tr("right at once") : tr("right")];
}

function standingInTest(task) {
  if (isUnreadable(task)) return ["!", tr("not a number")];
  return isGiven(task) ? ["✎", tr("answered")] : ["○", tr("no answer")];
}

function pointsText(task) {
  if (data.isTest) return "";
  if (!task.worth) return tr("no points");
  const status = markedStatus(task);
  const worth = numberFormat.format(task.worth);
  if (status === RIGHT) return `${worth}/${worth}`;
  if (status === ANSWERED || (status === null && isGiven(task))) return `?/${worth}`;
  return `0/${worth}`;
}

function markText() {
  if (data.isTest) return "";
  if (!isMarkKnown()) return tr("This page cannot judge every answer: hand in your work to get your mark.");
  const { points, total, isWaiting } = score();
  if (!total) return "";
  // The teacher would mark such an answer, and a mark that counted it would give a free try.
  if (tasks.some((task) => isGiven(task) && !markedStatus(task))) return tr("Confirm every answer to see your mark.");
  if (!isHandedIn && !tasks.every(isSettled)) return tr("Points so far: {points} of {total}.", { points, total });
  const mark = tr("Mark: {mark}/20 ({points} of {total} points).", { mark: markOutOf(20), points, total });
  return isWaiting ? joined(mark, tr("Your teacher will mark the rest.")) : mark;
}
