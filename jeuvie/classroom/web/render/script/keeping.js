// Each pupil's work, in the browser's storage. A platform keeps its own instead.
// The storage holds the one true work: every tab reads it again before changing it.

const PREFIX = `jeuvie ${JSON.stringify([data.name, data.isTest])} `;
const TAB_KEY = `${PREFIX}tab ${data.stem}`;

let work = null; // {id, pupil, date, page, place, answers}, once we know whose it is.
let hasStorage = true; // A private window or a sandboxed frame may have none.

function withStorage(use) {
  if (platform || !hasStorage) return null;
  try {
    return use(localStorage);
  } catch {
    hasStorage = false;
    return null;
  }
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function newWork(pupil) {
  const random = [...crypto.getRandomValues(new Uint32Array(2))];
  const id = random.map((part) => part.toString(16)).join("");
  return { id, pupil, answers: {} };
}

function storedWork(id) {
  const kept = parsed(withStorage((storage) => storage.getItem(PREFIX + id)));
  return kept?.answers ? kept : null;
}

const hasAnswers = (kept) => Object.keys(kept.answers).length > 0;

// Everybody's work at this lesson, the latest first.
function earlierWorks() {
  const keys = withStorage(Object.keys) || [];
  const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const works = ids.map(storedWork).filter((kept) => kept && (kept.pupil || hasAnswers(kept)));
  return works.sort((a, b) => b.date - a.date);
}

// Takes in what another tab did. If the storage was emptied, this tab's work is all that is left.
function catchUp() {
  work = storedWork(work.id) || work;
}

function changeWork(change) {
  catchUp();
  if (work.isErased) return;
  change();
  work.date = Date.now();
  withStorage((storage) => storage.setItem(PREFIX + work.id, JSON.stringify(work)));
}

// The pages of a lesson's chapters share one work, and each erases only its own answers.
function eraseAnswers() {
  changeWork(() => {
    for (const task of tasks) delete work.answers[task.key];
    delete work.place;
    // A trace stays, so that another tab does not bring the work back.
    if (!hasAnswers(work)) work = { id: work.id, pupil: "", answers: {}, isErased: true };
  });
}

// What this tab shows, for a reload.
function rememberInTab(shown) {
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(shown));
  } catch { /* A reload will then ask whose work it is. */ }
}

// Whoever reloads the page had that work before their eyes already.
function shownBeforeReload() {
  const [navigation] = performance.getEntriesByType("navigation");
  try {
    return navigation.type === "reload" ? parsed(sessionStorage.getItem(TAB_KEY)) : null;
  } catch {
    return null;
  }
}
