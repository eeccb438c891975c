// The fields in which a pupil answers, by the shape of the answer.

const MOST_TYPED = 2000; // Characters.

const optionLetter = (index) => String.fromCodePoint("A".codePointAt(0) + index);
const fieldsOnScreen = () => [...byId("fields").querySelectorAll("input, textarea")];

function confirmOnEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (!event.repeat) byId("main").click();
}

// With several states, the pupil chooses which one a touch draws.
function pencilFields(task) {
  pencil = 1;
  if (!hasStates(task)) return [];
  const drawnStates = [...task.states.keys()].slice(1);
  return drawnStates.map((state) => {
    const onchange = () => {
      pencil = state;
      show();
    };
    const box = make("input", { type: "radio", name: "pencil", checked: state === pencil, onchange });
    return make("label", {}, box, swatch(picture.palette.sprites[lookOf(task, state)]), stateName(task, state));
  });
}

function optionFields(task) {
  const onchange = () => {
    const boxes = fieldsOnScreen();
    const ranks = [...task.alphabetical.keys()].filter((rank) => boxes[task.alphabetical[rank]].checked);
    give(task, ranks.length ? ranks : null);
    show();
  };
  const type = task.takesSeveral ? "checkbox" : "radio";
  const chosen = ticked(task, answerTo(task).value || []);
  return task.choices.map((choice, index) => {
    const checked = chosen.includes(index);
    const box = make("input", { type, name: "option", checked, onchange, onkeydown: confirmOnEnter });
    const words = make("span", { className: "option" }, `${optionLetter(index)}. `, ...choice.map(built));
    return make("label", {}, box, words);
  });
}

function typedField(task) {
  const tag = task.shape === "text" ? "textarea" : "input";
  const value = answerTo(task).value ?? "";
  const field = make(tag, { id: "typed", value, maxLength: MOST_TYPED, autocomplete: "off" });
  field.setAttribute("aria-label", tr("Your answer"));
  field.oninput = () => {
    give(task, field.value.trim() ? field.value : null);
    show();
  };
  if (task.shape === "number") field.onkeydown = confirmOnEnter;
  return field;
}

function fieldsOf(task) {
  if (task.shape === "board") return pencilFields(task);
  if (task.shape === "options") return optionFields(task);
  return [typedField(task)];
}

// A judged answer does not change, and its options still show which were chosen.
function updateFields(task) {
  for (const field of fieldsOnScreen()) {
    if (field.id === "typed") {
      field.readOnly = isLocked(task);
    } else {
      field.disabled = isLocked(task);
      field.parentNode.classList.toggle("chosen", field.checked);
    }
  }
}

// Where the keyboard answers that question.
function firstField(task) {
  if (task.shape === "board") return byId("grid");
  const fields = fieldsOnScreen();
  return fields.find((field) => field.checked) || fields[0];
}
