// A pupil's answers, and how far they let the pupil go.
// An answer is {value, tries, first, judged, revealed}. `judged` is of the value as it stands.

const NO_ANSWER = { value: null, tries: 0, judged: false, revealed: false };

// Each question, with its place. It "is followed" if something later in its chapter may answer it.
function listedTasks() {
  const listed = [];
  data.chapters.forEach(({ frames }, chapter) => {
    frames.forEach(({ task, note }, at) => {
      if (!task) return;
      const isFollowed = frames.slice(at + 1).some((later) => !later.note?.tellsNothing);
      const number = data.numbers[listed.length];
      listed.push(Object.assign(task, { chapter, at, number, isFollowed, text: plainText(note.text) }));
    });
  });
  return listed;
}

const tasks = listedTasks();
const verdicts = new Map();

// In a test nothing is judged or revealed: an answer is its value.
function answerTo(task) {
  const kept = work.answers[task.key] || NO_ANSWER;
  return data.isTest ? { ...NO_ANSWER, value: kept.value } : kept;
}

const isLocked = (task) => Boolean(answerTo(task).judged);
const isGiven = (task) => answerTo(task).value !== null && !isLocked(task);
const isSolved = (task) => isLocked(task) && verdictOf(task).status !== WRONG;
const isSettled = (task) => isSolved(task) || Boolean(answerTo(task).revealed);
const isDone = (task) => (data.isTest ? isGiven(task) : isSettled(task));
const isGate = (task) => !data.isTest && !isSettled(task);
const hasSolution = (task) => task.solution !== null || (task.isMarked && task.explanation.length > 0);
const isUnreadable = (task) => task.shape === "number" && isGiven(task) && readNumber(answerTo(task).value) === null;

function verdictOf(task, value = answerTo(task).value) {
  const key = `${task.key} ${value}`;
  if (!verdicts.has(key)) verdicts.set(key, judge(task, value));
  return verdicts.get(key);
}

function changeAnswer(task, changes) {
  changeWork(() => {
    work.answers[task.key] = { ...answerTo(task), ...changes };
  });
}

// It is not a try yet.
function enter(task, value) {
  catchUp();
  if (!isLocked(task)) changeAnswer(task, { value });
}

function record(task, value) {
  catchUp();
  if (isLocked(task)) return;
  const { tries, first } = answerTo(task);
  changeAnswer(task, { value, tries: tries + 1, first: tries ? first : value, judged: true });
  report();
}

function retry(task) {
  catchUp();
  if (!isSolved(task)) changeAnswer(task, { judged: false });
}

function reveal(task) {
  catchUp();
  if (!isSolved(task)) changeAnswer(task, { revealed: true });
  report();
}

// The last frame of that chapter which may be seen.
function gate(chapter) {
  const open = tasks.find((task) => task.chapter === chapter && task.isFollowed && isGate(task));
  return open ? open.at : data.chapters[chapter].frames.length - 1;
}
