// Conveniences only: the page holds everything without them.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Filters

function searchable(item) {
  const heading = item.closest(".group")?.firstElementChild.textContent ?? "";
  return `${heading} ${(item.querySelector("summary") ?? item).textContent}`.toLowerCase();
}

for (const filter of all(".filter")) {
  const items = all(filter.dataset.items);
  const texts = items.map(searchable);
  const [box, count] = filter.children;
  box.addEventListener("input", () => {
    const words = box.value.toLowerCase().split(/\s+/);
    items.forEach((item, i) => (item.hidden = !words.every((word) => texts[i].includes(word))));
    count.value = `${items.filter((item) => !item.hidden).length} of ${items.length}`;
    const firstVerdict = filter.parentElement.querySelector(".grid tr:not([hidden]) a");
    if (firstVerdict) makeTabStop(firstVerdict);
  });
  filter.hidden = false;
}

// A table of verdicts is one stop of the Tab key.

function makeTabStop(link) {
  link.closest(".grid").querySelector("[tabindex='0']").tabIndex = -1;
  link.tabIndex = 0;
}

function neighbour(link, key) {
  const cell = link.closest("td");
  const across = all("a", cell.parentElement);
  const down = all(`tr:not([hidden]) > :nth-child(${cell.cellIndex + 1}) a`, link.closest("tbody"));
  const [x, y] = [across.indexOf(link), down.indexOf(link)];
  const moves = {
    ArrowLeft: across[x - 1],
    ArrowRight: across[x + 1],
    ArrowUp: down[y - 1],
    ArrowDown: down[y + 1],
    Home: down[0],
    End: down.at(-1),
  };
  return key in moves ? (moves[key] ?? link) : null;
}

for (const grid of all(".grid")) {
  grid.addEventListener("focusin", (event) => makeTabStop(event.target));
  grid.addEventListener("keydown", (event) => {
    const next = event.altKey || event.metaKey ? null : neighbour(event.target, event.key);
    if (next) {
      event.preventDefault();
      next.focus();
    }
  });
}

// Copying. Where the clipboard is closed to pages, the selection is there for Ctrl+C.

for (const button of all(".copyable button")) {
  const [code, , status] = button.parentElement.children;
  button.addEventListener("click", async () => {
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent);
      status.value = "Copied";
    } catch {
      status.value = "Selected: press Ctrl+C";
    }
  });
  button.hidden = false;
}

// Links

function unfold(target) {
  for (let part = target; part; part = part.parentElement) {
    if (part.hidden) part.hidden = false;
    if (part.matches("details")) part.open = true;
  }
}

function arrive() {
  const target = document.getElementById(location.hash.slice(1));
  const notice = document.getElementById("lost-link");
  notice.hidden = Boolean(target) || !/^#(finding|result|plots)-/.test(location.hash);
  if (!target) return notice.hidden || notice.scrollIntoView();
  unfold(target);
  target.scrollIntoView();
  const summary = target.querySelector(":scope > summary");
  if (!summary) target.tabIndex = -1;
  (summary ?? target).focus({ preventScroll: true });
}

// Unfolding moves what lies below, so the browser's own idea of where one was goes wrong.
function goBack({ link, top }) {
  const left = document.links[link];
  if (!left) return;
  unfold(left);
  left.focus({ preventScroll: true });
  scrollBy(0, left.getBoundingClientRect().top - top);
}

addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.hash !== location.hash) {
    const top = link.getBoundingClientRect().top;
    // The list of sections follows the reader, so its place says nothing.
    const from = link.closest("nav") ? null : { link: [...document.links].indexOf(link), top };
    history.replaceState(from ?? { scrollY }, "");
    location.hash = link.hash;
  }
  arrive();
});
addEventListener("popstate", ({ state }) => {
  // After the browser's own scrolling.
  if (state) setTimeout(() => ("link" in state ? goBack(state) : scrollTo(0, state.scrollY)));
  else arrive();
});
arrive();

// Paper cannot be unfolded.
let folded = [];
addEventListener("beforeprint", () => {
  folded = all("details:not([open])");
  folded.forEach((details) => (details.open = true));
});
addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)));
