// What jeuvie wrote into the page; and words and numbers, as jeuvie writes and reads them.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const language = document.documentElement.lang;
const numbers = new Intl.NumberFormat(language);

// The templates are the program's own: {n:,} groups digits, and {n:cell|cells} agrees with n.
function tr(template, values = {}) {
  return (data.words[template] || template).replace(/\{(\w+):?([^}]*)\}/g, (_, name, form) => {
    const value = values[name];
    if (!form.includes("|")) return typeof value === "number" ? numbers.format(value) : value;
    return form.split("|")[value === 1 || (value === 0 && language === "fr") ? 0 : 1];
  });
}

// As `decimal_number` reads it, or null. A whole number too large to be exact stays a text.
function readNumber(text) {
  let typed = text.trim().replace(/\s+/g, " ");
  const [, bare, unit = ""] = typed.match(/^(.*\d)(?: ?%| (?=[\p{L}\p{No}]))(\D*)$/u) || [];
  const words = unit.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").match(/[a-z]+/g) || [];
  if (bare && !words.some((word) => data.notUnits.includes(word))) typed = bare;
  if (/\d (?!\d{3}(?!\d))\d/.test(typed)) return null; // "3 4" is two numbers.
  typed = typed.replace(/ /g, "").replace("−", "-");
  const isGrouped = language === "en" && /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(typed);
  typed = typed.replace(/,/g, isGrouped ? "" : ".");
  if (!/^[-+]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})$/.test(typed)) return null;
  const isRounded = Math.abs(typed) > Number.MAX_SAFE_INTEGER && !/\.0*[1-9]/.test(typed);
  return isRounded ? typed.split(".")[0] : Number(typed);
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// A screen reader would say the same text again.
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// With no label it is hidden. The second click of a double click never does something new.
let lastClicked = "";
function offer(id, label, action) {
  write(id, label || "");
  byId(id).hidden = !label;
  byId(id).onclick = ({ detail }) => {
    if (detail > 1 && label !== lastClicked) return;
    lastClicked = label;
    action();
    show();
  };
}
