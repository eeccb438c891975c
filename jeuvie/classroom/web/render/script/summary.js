// The summary: handing in, the mark, and what each question earned.

let isAskingToErase = false;

function forgetHandIn() {
  write("handed", "");
  isHandedIn = false;
  byId("copied").hidden = true;
}

function openSummary() {
  pause();
  catchUp();
  screenNow = "end";
  isAskingToErase = false;
  forgetHandIn();
  report();
  scrollTo(0, 0);
}

function endingText() {
  if (!tasks.length) return tr("End of the lesson.");
  const n = tasks.filter((task) => !isDone(task)).length;
  if (n === 0) return tr("You have been through every question.");
  return tr("{n} {n:question is|questions are} left, out of {total}.", { n, total: tasks.length });
}

// A question's words may answer an earlier one: they wait for the pupil to get there.
function wordsOf(task, index) {
  const isReached = task.key in work.answers || !tasks.slice(0, index).some(isGate);
  const words = isReached ? task.text || task.how : labelled(tr("Chapter"), data.chapters[task.chapter].title);
  return words.replace(/^(.{70}).+/su, "$1…");
}

function rowFor(task, index) {
  const [sign, standing] = standingOf(task);
  const points = make("b", {}, pointsText(task));
  const detail = make("span", { className: "small" }, `${sign} ${standing} `, points);
  return listButton(() => jumpTo(task.chapter, task.at), `${task.number}. ${wordsOf(task, index)}`, detail);
}

// The page never knows that a file has reached the teacher, so it never says so.
function handingText() {
  const isAllSent = isReporting() && !platformNotice() && isMarkKnown();
  if (isAllSent) return tr("Your answers go to the platform. Hand in a file only if you are asked to.");
  return joined(tr("Your teacher gets your work only when you hand it in."), testRules());
}

function eraseAndLeave() {
  eraseAnswers();
  openStart();
}

function showSummaryButtons() {
  withdraw("leave", "erase", "erase-all");
  offer("hand-in", tr("Download my work"), download);
  offer("copy", tr("Copy it as text"), copyAsText);
  offer("return", tr("Return to the lesson"), () => jumpTo(place.chapter, place.at));
  if (!tasks.length || platform) return;
  offerOnce("leave", tr("Another pupil"), openStart);
  offer("erase", tr("Erase my answers…"), () => {
    isAskingToErase = true;
  });
  if (isAskingToErase) offerOnce("erase-all", tr("Yes, erase them all"), eraseAndLeave);
}

function showSummary() {
  write("ending", endingText());
  byId("handing").hidden = tasks.length === 0;
  write("to-hand-in", handingText());
  write("mark", markText());
  byId("rows").replaceChildren(...tasks.map(rowFor));
  showSummaryButtons();
}
