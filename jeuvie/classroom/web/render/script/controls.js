// The elements of the page: finding them, making them, and giving buttons their actions.

const byId = (id) => document.getElementById(id);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// The same text is not written twice, since a screen reader would say it again.
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function isUsable(element) {
  return element.getClientRects().length > 0 && !element.disabled;
}

const isSecondClick = (click) => click.detail > 1;
const isByKeyboard = (click) => click.detail === 0;

let lastClickedLabel = "";

// Shows a button. The second click of a double click may do the same thing again, but never a new one.
function offer(id, label, action) {
  write(id, label);
  byId(id).hidden = false;
  byId(id).onclick = (click) => {
    if (isSecondClick(click) && label !== lastClickedLabel) return;
    lastClickedLabel = label;
    action(click);
    show();
  };
}

// Shows a button whose action a double click must not repeat.
function offerOnce(id, label, action) {
  offer(id, label, (click) => {
    if (!isSecondClick(click)) action(click);
  });
}

function withdraw(...ids) {
  for (const id of ids) byId(id).hidden = true;
}

// A line of a list. A double click on the screen before does not reach it.
function listButton(action, ...children) {
  const onclick = (click) => {
    if (isSecondClick(click)) return;
    action();
    show();
  };
  return make("button", { onclick }, ...children);
}
