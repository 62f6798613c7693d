// Turns the pages of an explanation in place, and by keyboard. Each page is an ordinary link too.

const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

let turning = Promise.resolve();
let waiting = 0;

// Turns wait for each other, so that three quick presses go three steps.
function turn(findLink) {
  waiting += 1;
  turning = turning.then(async () => {
    const address = findLink()?.href;
    if (address) await load(address).catch(() => location.assign(address));
    waiting -= 1;
  });
}

async function load(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const focus = document.activeElement.id;
  const zoomed = document.querySelector("#zoom")?.checked;
  document.title = page.title;
  document.body.replaceWith(page.body);
  history.replaceState(null, "", address);
  if (zoomed) enlarge();
  document.getElementById(focus)?.focus({ preventScroll: true });
  centreList();
}

// An enlarged grid follows the cells in focus.
function enlarge() {
  const zoom = document.querySelector("#zoom");
  if (!zoom) return;
  zoom.checked = true;
  const viewport = document.querySelector(".viewport");
  const cells = viewport.querySelector(".focus")?.getBoundingClientRect();
  if (!cells) return;
  const seen = viewport.getBoundingClientRect();
  viewport.scrollBy(
    (cells.left + cells.right - seen.left - seen.right) / 2,
    (cells.top + cells.bottom - seen.top - seen.bottom) / 2,
  );
}

function centreList() {
  const current = document.querySelector(".list [aria-current]");
  const list = current?.closest(".list");
  list?.scrollTo(0, current.offsetTop - (list.clientHeight - current.clientHeight) / 2);
}

const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

document.addEventListener("keydown", (event) => {
  const id = KEYS[event.key];
  if (!id || isModified(event) || event.target.matches("select, [type=number]")) return;
  event.preventDefault();
  // A held key must not queue up turns that go on after it is released.
  if (!event.repeat || waiting === 0) turn(() => document.getElementById(id));
});

document.addEventListener("change", ({ target }) => target.checked && enlarge());

document.addEventListener("click", (event) => {
  const link = event.target.closest(".pager a[href], .list a");
  if (!link || isModified(event)) return;
  event.preventDefault();
  turn(() => (link.id ? document.getElementById(link.id) : link));
  // On a phone the list lies a screen below the grid.
  if (!link.id) document.querySelector(".viewport").scrollIntoView({ block: "nearest" });
});

centreList();
