// Each pupil's work at each lesson, in the browser's storage. A platform keeps its own instead.

const PREFIX = `jeuvie ${JSON.stringify([data.name, data.isTest])} `;

// A private window or a sandboxed frame may have no storage.
function withStorage(use) {
  try {
    return platform ? null : use(localStorage);
  } catch {
    if (tasks.length) write("notice", tr("This browser does not keep your work: hand it in before closing the page."));
    return null;
  }
}

function newWork(pupil) {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(16)).join("");
  const noted = data.chapters[0].frames.findIndex((frame) => frame.note);
  return { id: tasks.length ? id : "reader", pupil, place: [0, Math.max(0, noted)], answers: {} };
}

const storedWork = (id) => withStorage((storage) => JSON.parse(storage.getItem(PREFIX + id)));
const forget = () => withStorage((storage) => storage.removeItem(PREFIX + work.id));

// The latest first.
function earlierWorks() {
  const keys = (withStorage(Object.keys) || []).filter((key) => key.startsWith(PREFIX));
  const works = keys.map((key) => storedWork(key.slice(PREFIX.length)));
  return works.filter((kept) => tasks.some((task) => kept?.answers[task.key])).sort((a, b) => b.date - a.date);
}

// The same work may be open in another tab. A try or a solution seen there is never undone.
function catchUp() {
  const progress = ({ revealed, tries, edits }) => (revealed ? 1e12 : 0) + tries * 1e6 + edits;
  for (const [key, theirs] of Object.entries(storedWork(work.id)?.answers || {})) {
    if (!work.answers[key] || progress(theirs) > progress(work.answers[key])) work.answers[key] = theirs;
  }
}

function keep() {
  catchUp();
  withStorage((storage) => storage.setItem(PREFIX + work.id, JSON.stringify({ ...work, date: Date.now() })));
}

// Whoever reloads the page had that work before their eyes already.
function rememberInTab(id) {
  withStorage(() => sessionStorage.setItem(PREFIX, id));
}

function reloadedWork() {
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  return isReload && withStorage(() => storedWork(sessionStorage.getItem(PREFIX)));
}
