// A pupil's way through the lesson, as in attempt.py; and its mark, as in outcomes.py.
// An answer is {value, tries, first, judged, revealed, edits}. `judged` is of the value as it stands.

const tasks = data.chapters.flatMap(({ frames }, chapter) => frames.flatMap(({ task, note }, at) =>
  (task ? [Object.assign(task, { chapter, at, text: note.text, isFollowed: at < frames.length - 1 })] : [])));
let work = null; // {id, pupil, date, place, answers}, once we know whose it is.
const verdicts = new Map();

const answerTo = (task) => work.answers[task.key] || { value: null, tries: 0, edits: 0 };
const isSolved = (task) => Boolean(answerTo(task).judged) && verdictOf(task).status !== WRONG;
const isSettled = (task) => isSolved(task) || Boolean(answerTo(task).revealed);
const isLocked = (task) => Boolean(answerTo(task).judged || (data.isTest && answerTo(task).revealed));
const isTold = (task) => isSettled(task) && !data.isTest;
const isGiven = (task) => answerTo(task).value !== null && !isLocked(task);

function verdictOf(task, value = answerTo(task).value) {
  const key = `${task.key} ${value}`;
  if (!verdicts.has(key)) verdicts.set(key, data.isTest ? KEPT : judge(task, value));
  return verdicts.get(key);
}

function change(task, changes) {
  catchUp();
  work.answers[task.key] = { ...answerTo(task), ...changes, edits: answerTo(task).edits + 1 };
  keep();
}

// It is not a try yet.
function enter(task, value) {
  catchUp();
  if (!isLocked(task)) change(task, { value });
}

function record(task, value) {
  catchUp();
  const { tries, first } = answerTo(task);
  if (!isLocked(task)) change(task, { value, tries: tries + 1, first: tries ? first : value, judged: true });
  report();
}

function reveal(task) {
  catchUp();
  if (!isSolved(task)) change(task, { revealed: true });
  report();
}

// The last frame of that chapter which may be seen.
function gate(chapter) {
  const open = tasks.find((task) => task.chapter === chapter && !isSettled(task));
  return open ? open.at : data.chapters[chapter].frames.length - 1;
}

// In a test, an answer is final once the pupil has gone on, by whatever way.
function closeBefore(chapter, at) {
  const behind = tasks.filter((task) => task.chapter < chapter || (task.chapter === chapter && task.at < at));
  for (const task of data.isTest ? behind.filter(isGiven) : []) record(task, answerTo(task).value);
}

function stateOf(task) {
  if (answerTo(task).revealed) return data.isTest ? ["–", tr("passed")] : ["◎", tr("solution seen")];
  if (!answerTo(task).judged) return ["○", isGiven(task) ? tr("not confirmed") : tr("still to do")];
  const states = { right: ["✓", tr("right")], answered: ["✎", tr("answered")], wrong: ["✗", tr("to try again")] };
  return states[verdictOf(task).status];
}

// The verdict that the task is marked by; undefined while there is none.
function markedStatus(task) {
  const { tries, first, judged, revealed } = answerTo(task);
  if (revealed) return WRONG;
  if (task.countsTries && tries) return verdictOf(task, first).status;
  return judged ? verdictOf(task).status : undefined;
}

// jeuvie may judge what the page cannot, and would then give another mark.
const isMarkKnown = () => !tasks.some((task) =>
  task.worth && (task.isBeyondPage || (markedStatus(task) === ANSWERED && verdictOf(task).isTooLong)));

// What waits for the teacher stands outside the total.
function score() {
  const worth = (kept) => tasks.filter((task) => kept(markedStatus(task))).reduce((sum, task) => sum + task.worth, 0);
  const [points, total] = [worth((status) => status === RIGHT), worth((status) => status !== ANSWERED)];
  const outOf = (scale) => Math.round(Number((points / total * scale * 10).toFixed(8))) / 10;
  return { points, total, outOf, isWaiting: worth((status) => status === ANSWERED) > 0 };
}

function fileValue(task, value) {
  if (task.shape === "board") return { rle: [...task.header, value] };
  if (task.shape === "options") return { value: ticked(task, value) };
  return { value: task.shape === "number" ? readNumber(value) ?? value : value };
}

// A version 3 lesson file. The lesson's text is kept as it is: parsing would round its largest numbers.
function handIn() {
  catchUp();
  const answers = tasks.flatMap((task) => {
    const { value, tries, first, revealed } = answerTo(task);
    const last = value ?? first ?? null;
    const written = { task: task.id, tries, revealed, first: tries ? fileValue(task, first) : undefined };
    return last !== null || revealed ? [{ ...written, ...(last !== null && fileValue(task, last)) }] : [];
  });
  const now = new Date().toISOString().replace(/\.\d+Z/, "+00:00");
  const mine = JSON.stringify({ pupil: work.pupil.trim(), work: work.id, saved_at: now, answers }, null, 1);
  return `${data.file.trimEnd().slice(0, -1)},${mine.slice(1)}`;
}
