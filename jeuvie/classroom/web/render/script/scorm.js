// SCORM 1.2: the platform names the pupil, keeps their work, and is told each answer and the mark.

const MOST_SUSPENDED = 4096 - 40; // Characters for the answers. The rest is for the id and the place.
const MOST_RESPONSE = 255;
const INTERACTIONS = { board: "performance", options: "choice", number: "numeric", text: "fill-in" };
const RESULTS = { [RIGHT]: "correct", [WRONG]: "wrong", [ANSWERED]: "neutral" };

let platform = null; // Null in a plain page, and when the platform does not answer.
let mode = "normal"; // Or "review", or "browse" for a preview.
let suspended = {}; // The answers that the platform holds, each as a list to save room.
let hasEverLost = false; // Whether an answer did not fit, in this visit or an earlier one.
let isAllKept = true; // Whether the platform took all of the last report.

const succeeds = (result) => String(result) === "true";
const told = (name) => String(platform.LMSGetValue(`cmi.${name}`) ?? "");
// Moodle would store what is written in a review or a preview, and change the grade.
const isReporting = () => platform !== null && mode !== "review" && mode !== "browse";

function tell(name, value) {
  if (!succeeds(platform.LMSSetValue(`cmi.${name}`, String(value)))) isAllKept = false;
}

function findPlatform(frame) {
  if (!frame) return null;
  try {
    if (frame.API) return frame.API;
  } catch { /* This frame is another site's, but one above it may be ours. */ }
  return frame.parent === frame ? null : findPlatform(frame.parent);
}

function openPlatform() {
  const found = findPlatform(window) || findPlatform(window.opener);
  if (!found || !succeeds(found.LMSInitialize(""))) return;
  platform = found;
  mode = told("core.lesson_mode");
  const status = told("core.lesson_status");
  // A visit that ends with no status counts as completed, and the next one is then only a review.
  if (mode === "browse" && ["", "not attempted"].includes(status)) tell("core.lesson_status", "browsed");
  if (isReporting() && status !== "completed") tell("core.lesson_status", "incomplete");
}

function closePlatform() {
  if (!platform) return;
  report();
  platform.LMSFinish("");
  platform = null;
}

// The first item is spare. It stays so that the lists which platforms already hold keep their meaning.
function packed({ tries, judged, revealed, value, first }) {
  const list = [0, tries, Number(judged), Number(revealed), value];
  return tries && String(first) !== String(value) ? [...list, first] : list;
}

function unpacked([, tries, judged, revealed, value, first = value]) {
  return { tries, judged: Boolean(judged), revealed: Boolean(revealed), value, first };
}

function platformWork() {
  const pupil = told("core.student_name").split(/, */).reverse().join(" ").trim();
  const held = parsed(told("suspend_data"));
  if (!Array.isArray(held)) return newWork(pupil);
  const [id, lastPlace, lists, lost] = held;
  suspended = lists;
  hasEverLost = Boolean(lost);
  const answers = Object.entries(lists).map(([key, list]) => [key, unpacked(list)]);
  return { id, pupil, place: lastPlace, answers: Object.fromEntries(answers) };
}

// An answer that does not fit leaves the others, and its own earlier state, as they were.
function suspend() {
  for (const task of tasks.filter(({ key }) => work.answers[key])) {
    const more = { ...suspended, [task.key]: packed(answerTo(task)) };
    if (JSON.stringify(more).length < MOST_SUSPENDED) {
      suspended = more;
    } else {
      isAllKept = false;
      hasEverLost = true;
    }
  }
  tell("suspend_data", JSON.stringify([work.id, work.place, suspended, Number(hasEverLost)]));
}

// The answer that is marked, on one line, since a platform may refuse a line break.
function responseTo(task) {
  const { value, tries, first } = answerTo(task);
  const marked = task.countsTries ? first : value;
  if (!tries || marked === null) return "";
  if (task.shape === "board") return marked;
  if (task.shape === "options") return ticked(task, marked).map(optionLetter).join().toLowerCase();
  return String(fileValue(task, marked).value).trim().replace(/\s+/g, " ");
}

// Whether the teacher must read this answer, and cannot read all of it on the platform.
function isCutShort(task) {
  return markedStatus(task) === ANSWERED && responseTo(task).length > MOST_RESPONSE;
}

function shortened(response) {
  if (response.length <= MOST_RESPONSE) return response;
  const halfLetter = /[\ud800-\udbff]$/;
  return response.slice(0, MOST_RESPONSE - 1).replace(halfLetter, "") + "…";
}

function reportAnswer(task, index) {
  const response = responseTo(task);
  const status = markedStatus(task);
  tell(`interactions.${index}.id`, `${task.number}-${task.id.replace(/[^\w-]/g, "_")}`);
  tell(`interactions.${index}.type`, INTERACTIONS[task.shape]);
  if (response) tell(`interactions.${index}.student_response`, shortened(response));
  if (status) tell(`interactions.${index}.result`, RESULTS[status]);
}

function reportScore() {
  if (!isMarkKnown()) {
    if (told("core.score.raw")) tell("core.score.raw", "");
  } else if (score().total) {
    // Points that were earned stay, even if their answer could not be kept.
    const least = hasEverLost ? Number(told("core.score.raw")) : 0;
    tell("core.score.min", 0);
    tell("core.score.max", 100);
    tell("core.score.raw", Math.max(markOutOf(100), least));
  }
}

function isCompleted() {
  if (told("core.lesson_status") === "completed") return true;
  return tasks.length ? tasks.every(isSettled) : screenNow === "end" || isAtLastFrame();
}

function report() {
  if (!isReporting() || !work) return;
  isAllKept = true;
  suspend();
  tasks.forEach(reportAnswer);
  reportScore();
  tell("core.lesson_status", isCompleted() ? "completed" : "incomplete");
  tell("core.exit", "suspend");
  if (!succeeds(platform.LMSCommit(""))) isAllKept = false;
}

// What a pupil must know about the platform, or nothing if all is well.
function platformNotice() {
  if (!platform) {
    return joined(
      tr("The platform does not answer: nothing that you do here is sent to it."),
      tr("Open the activity again, or download your work from “Where am I?” and hand it in."),
    );
  }
  if (mode === "review") return tr("This is a review: nothing that you do here is recorded.");
  if (mode === "browse") return tr("This is a preview: nothing that you do here is recorded.");
  if (!isAllKept) return tr("The platform cannot keep all your answers: hand in your work before leaving.");
  const cut = work && tasks.find(isCutShort);
  if (!cut) return "";
  return tr("The platform shows only the start of your answer to question {n}: hand in your work too.",
    { n: cut.number });
}
