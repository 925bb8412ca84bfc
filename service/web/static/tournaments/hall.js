// On a projector nobody scrolls, so each column turns to its first row that is not yet in full view.

const PAGE_TURN = 10000;

function turnPage(column) {
  const { top, bottom } = column.getBoundingClientRect();
  const rows = [...column.querySelectorAll("tbody tr, .card, p")];
  const next = rows.find((row) => row.getBoundingClientRect().bottom > bottom + 1);
  if (!next) return column.scrollTo(0, 0);
  // The headings stay at the top, so the row goes below them.
  const headings = [...next.closest(".group").querySelectorAll("h2, thead")];
  const covered = headings.reduce((sum, heading) => sum + heading.offsetHeight, 0);
  const step = next.getBoundingClientRect().top - top - covered;
  column.scrollBy(0, step > 1 ? step : column.clientHeight - covered);
}

setInterval(() => document.querySelectorAll("[data-scrolls]").forEach(turnPage), PAGE_TURN);
