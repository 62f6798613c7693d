// Keeps the text field and the fill-in grid in step. The server reads both and finds the clashes.

const form = document.querySelector("#editor");
const { text, size, shown, original } = form.elements;
const source = form.querySelector("#source");
const entries = form.querySelector(".entries");
const backdrop = form.querySelector(".backdrop");
const status = form.querySelector("#status");

const cells = () => [...entries.querySelectorAll("input")];
const side = () => entries.children.length;

let edits = 0;
let syncing = false;

// One request at a time; an answer counts only if nothing was typed meanwhile.
async function edited(where) {
  source.value = where;
  source.disabled = false;
  edits += 1;
  if (syncing) return;
  syncing = true;
  form.ariaBusy = "true";
  for (let asked = 0; asked !== edits; ) {
    asked = edits;
    const answer = await ask();
    if (asked === edits) show(answer);
  }
  syncing = false;
  form.ariaBusy = "false";
}

async function ask() {
  try {
    const body = new URLSearchParams(new FormData(form));
    return await (await fetch(form.dataset.sync, { method: "POST", body })).json();
  } catch {
    return null;
  }
}

function show(answer) {
  if (!answer) {
    status.textContent = form.dataset.unchecked;
    return;
  }
  shown.value = answer.shown;
  backdrop.innerHTML = answer.backdrop;
  status.innerHTML = answer.status;
  if (source.value === "grid") text.value = answer.text;
  else if (answer.cells.length !== cells().length) entries.innerHTML = answer.entries;
  const wrong = new Set(answer.wrong);
  cells().forEach((cell, index) => {
    if (source.value === "text") cell.value = answer.cells[index];
    cell.ariaInvalid = String(wrong.has(index));
  });
}

text.addEventListener("input", () => edited("text"));
size.addEventListener("change", () => edited("text"));
entries.addEventListener("focusin", ({ target }) => target.select());

entries.addEventListener("input", ({ target, data }) => {
  // Where digits have one figure, a key replaces the cell wherever the caret is.
  if (side() <= 9 && data?.length === 1) target.value = data;
  if (/^[0. ]$/.test(target.value)) target.value = "";
  edited("grid");
});

entries.addEventListener("keydown", (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side(), ArrowDown: side() }[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const all = cells();
  all[all.indexOf(event.target) + move]?.focus();
});

// A puzzle can be pasted anywhere. It has nothing to do with the last one's original.
document.addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text/plain");
  if (event.target === original || pasted.trim().length <= 2) return;
  if (original.value === original.defaultValue) original.value = "";
  if (event.target === text) return;
  event.preventDefault();
  text.value = pasted;
  edited("text");
});

// Going back restores what was typed, but not the drawing behind it.
addEventListener("pageshow", () => {
  setTimeout(() => text.value !== text.defaultValue && edits === 0 && edited("text"));
});
