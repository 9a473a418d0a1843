// The routes, and the header above every page. Start reading here, then at pages/game.js.

import { Problem } from "./api/client.js";
import { SESSION_KEY, session } from "./api/session.js";
import { accountPage } from "./pages/account.js";
import { gamePage } from "./pages/game.js";
import { historyPage } from "./pages/history.js";
import { homePage } from "./pages/home.js";
import { leaderboardPage } from "./pages/leaderboard.js";
import { joinPage, lobbyPage } from "./pages/lobby.js";
import { forgotPage, resetPage, verifyPage } from "./pages/login.js";
import { newTablePage } from "./pages/new-table.js";
import { queuePage } from "./pages/queue.js";
import { replayPage, sharedPage } from "./pages/replay.js";
import { reviewPage } from "./pages/review.js";
import { profilePage, statsPage } from "./pages/stats.js";
import { h, patch } from "./ui/dom.js";
import { closeDialog, link, page, row } from "./ui/widgets.js";

// A page is `async ({show, signal}, ...parts of the address)`. `signal` aborts when the player moves on.
const ROUTES = {
  "/": homePage,
  "/new": newTablePage,
  "/lobby": lobbyPage,
  "/join/*": joinPage,
  "/queue/*": queuePage,
  "/queue/*/*": queuePage,
  "/games": historyPage,
  "/games/*": gamePage,
  "/games/*/replay": replayPage,
  "/games/*/replay/*/*": replayPage,
  "/games/*/review": reviewPage,
  "/shared/*": sharedPage,
  "/stats": statsPage,
  "/players/*": profilePage,
  "/leaderboard": leaderboardPage,
  "/account": accountPage,
  "/forgot": forgotPage,
  "/reset/*": resetPage,
  "/verify/*": verifyPage,
};

const main = document.querySelector("main");
const address = () => location.hash.slice(1).replace(/\/$/, "") || "/";
let visit;

function drawHeader() {
  const tab = (label, path) =>
    h("a", { href: `#${path}`, "aria-current": address() === path ? "page" : null }, label);
  patch(
    document.querySelector("header"),
    h(
      "a.brand",
      { href: "#/", "aria-label": "Spades" },
      h("img", { src: import.meta.resolve("./icons/icon.svg"), alt: "", width: 28, height: 28 }),
      h("span", "Spades"),
    ),
    h(
      "nav",
      tab("Lobby", "/lobby"),
      tab("Games", "/games"),
      tab("Stats", "/stats"),
      tab("Leaders", "/leaderboard"),
      tab(session()?.player.is_guest === false ? "Account" : "Log in", "/account"),
    ),
  );
}

function route() {
  for (const [pattern, open] of Object.entries(ROUTES)) {
    // A part may go into an API path, so it is never a slash, a query or a pair of dots.
    const match = address().match(`^${pattern.replaceAll("*", "([\\w:-][\\w.:-]*)")}$`);
    if (match) return (context) => open(context, ...match.slice(1));
  }
  return ({ show }) => show(deadEnd("There is no such page."));
}

const deadEnd = (why) =>
  page("Sorry", h("p", { role: "alert" }, why), row(link("Back to the start", "#/", "primary")));

async function navigate() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  function show(...nodes) {
    if (signal.aborted) return;
    patch(main, nodes);
    const heading = main.querySelector("h1")?.textContent ?? "Spades";
    document.title = heading === "Spades" ? heading : `${heading} · Spades`;
  }
  closeDialog();
  drawHeader();
  show(h("p.loading", "Loading…"));
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  try {
    await route()({ show, signal });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    show(
      deadEnd(
        error.status === 401
          ? "You have been logged out. Log in again, or play on as a guest."
          : error.message,
      ),
    );
    if (!signal.aborted) visit.abort();
  }
}

addEventListener("hashchange", navigate);
addEventListener("session", drawHeader);
// Another tab has logged in or out.
addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key === SESSION_KEY && JSON.parse(oldValue)?.token !== JSON.parse(newValue)?.token) navigate();
});
navigate();
