// SCORM 1.2: the platform names the pupil, keeps their work, and is told each answer and the mark.

const [MOST_SUSPENDED, MOST_RESPONSE] = [4096, 255];
const INTERACTIONS = { board: "performance", options: "choice", number: "numeric", text: "fill-in" };

function findPlatform(frame) {
  try {
    if (frame.API) return frame.API;
  } catch { /* This frame is another site's, but one above it may be ours. */ }
  return frame.parent === frame ? null : findPlatform(frame.parent);
}

const found = data.isScorm && (findPlatform(window) || (window.opener && findPlatform(window.opener)));
const platform = found && String(found.LMSInitialize("")) === "true" ? found : null;
const told = (name) => String(platform.LMSGetValue(`cmi.${name}`) ?? "");
const tell = (name, value) => String(platform.LMSSetValue(`cmi.${name}`, String(value))) === "true";
// Moodle would store what is written in a review or a preview, and change the grade.
let isReporting = Boolean(platform) && !["review", "browse"].includes(told("core.lesson_mode"));
let suspended = {}; // The answers that the platform holds, each as a list to save room.
let hasLost = 0; // 1 once an answer did not fit, in this visit or an earlier one.

function platformWork() {
  const fresh = newWork(told("core.student_name").split(/, */).reverse().join(" "));
  try {
    const [id, place, answers, lost = 0] = JSON.parse(told("suspend_data"));
    for (const [key, [edits, tries, judged, revealed, value, first = value]] of Object.entries(answers)) {
      fresh.answers[key] = { edits, tries, judged, revealed: Boolean(revealed), value, first };
    }
    [suspended, hasLost] = [answers, lost];
    return { ...fresh, id, place };
  } catch {
    return fresh;
  }
}

// An answer that does not fit leaves the others, and its own earlier state, as they were.
function suspend() {
  let isWhole = true;
  for (const task of tasks.filter(({ key }) => work.answers[key])) {
    const { edits, tries, judged, revealed, value, first } = answerTo(task);
    const firstIfOther = tries && String(first) !== String(value) ? [first] : [];
    const more = { ...suspended, [task.key]: [edits, tries, judged ? 1 : 0, revealed ? 1 : 0, value, ...firstIfOther] };
    if (JSON.stringify(more).length < MOST_SUSPENDED - 40) suspended = more;
    else [isWhole, hasLost] = [false, 1];
  }
  return tell("suspend_data", JSON.stringify([work.id, work.place, suspended, hasLost])) && isWhole;
}

function reportAnswer(task, number) {
  const { value, tries, first } = answerTo(task);
  const marked = task.countsTries ? first : value;
  tell(`interactions.${number}.id`, `${number + 1}-${task.id.replace(/[^\w-]/g, "_")}`);
  tell(`interactions.${number}.type`, INTERACTIONS[task.shape]);
  if (tries && marked !== null) {
    const said = task.shape === "board" ? marked : fileValue(task, marked).value;
    const response = task.shape === "options" ? said.map((index) => (index + 10).toString(36)) : said;
    tell(`interactions.${number}.student_response`, String(response).slice(0, MOST_RESPONSE));
  }
  const result = { right: "correct", wrong: "wrong", answered: "neutral" }[markedStatus(task)];
  if (result) tell(`interactions.${number}.result`, result);
}

function report() {
  if (!isReporting || !work) return;
  const isWhole = suspend();
  tasks.forEach(reportAnswer);
  const { total, outOf } = score();
  if (!isMarkKnown()) {
    if (told("core.score.raw")) tell("core.score.raw", "");
  } else if (total) {
    tell("core.score.min", 0);
    tell("core.score.max", 100);
    // Points that were earned stay, even if their answer could not be kept.
    tell("core.score.raw", Math.max(outOf(100), hasLost ? Number(told("core.score.raw")) : 0));
  }
  const isDone = (screenNow === "end" && tasks.every(isSettled)) || told("core.lesson_status") === "completed";
  tell("core.lesson_status", isDone ? "completed" : "incomplete");
  tell("core.exit", "suspend");
  const isKept = String(platform.LMSCommit("")) === "true" && isWhole;
  write("notice", isKept ? "" : tr("The platform cannot keep all your answers: hand in your work before leaving."));
}

if (isReporting) tell("core.lesson_status", told("core.lesson_status") === "completed" ? "completed" : "incomplete");
if (platform && !isReporting) write("notice", tr("This is a review: nothing that you do here is recorded."));
document.addEventListener("visibilitychange", report);
addEventListener("pagehide", () => {
  report();
  isReporting = false;
  platform?.LMSFinish("");
}, { once: true });
