// Puts the page together, around the seat that is taken.

import { Channel } from "./channel.js";
import { ignoreSecondClicks } from "./clicks.js";
import { Composer } from "./composer.js";
import { byID, h } from "./dom.js";
import { openForm } from "./form.js";
import { locale, offerLanguages, setLocale } from "./language.js";
import { room, send, UNREACHABLE, watch } from "./server.js";
import { refreshTimes, rewriteTimes } from "./time.js";

let seat;
let stopWatching;

const channel = new Channel((message, control, values) => act("click", { message: message.id, control, values }));
const composer = new Composer({
  run: (command) => act("command", command),
  suggest: async (line) => (await send(seat, "completion", { line })).choices ?? [],
  report,
});

function report(problem = "") {
  byID("problem").textContent = problem;
}

/** Acts from the present seat, and returns whether it worked. */
async function act(action, body) {
  const actor = seat;
  channel.markRead();
  report();
  const outcome = await send(actor, action, body);
  if (actor === seat) {
    report(outcome.problem);
    if (outcome.form) openForm(outcome.form, (submission) => send(actor, "submission", submission));
  }
  return !outcome.problem;
}

function reconnected() {
  byID("offline").textContent = "";
  for (const problem of document.querySelectorAll(".problem")) {
    if (problem.textContent === UNREACHABLE) problem.textContent = "";
  }
}

function sit(next) {
  seat = next;
  stopWatching?.();
  // The address holds the seat, so that it survives a reload and each window has its own.
  history.replaceState(null, "", `?seat=${encodeURIComponent(seat.name)}`);
  document.title = `${seat.name} · chasebot practice table`;
  document.body.dataset.seat = room.seats.indexOf(seat);
  report();
  composer.reset(seat);
  channel.reset(seat);
  stopWatching = watch(seat, {
    onView(view) {
      reconnected();
      if (view.locale !== locale) {
        setLocale(view.locale);
        rewriteTimes();
      }
      channel.show(view.messages);
    },
    onLost() {
      byID("offline").textContent = "The table is closed. Run chasebot practice again to reopen it.";
    },
  });
}

function drawSeat(option, index) {
  return h("label", { class: "seat", "data-seat": index },
    h("input", { type: "radio", name: "seat", class: "unseen", checked: option === seat, onchange: () => sit(option) }),
    h("span", { class: "token", "aria-hidden": "true" }, option.name[0]),
    h("span", {}, h("b", {}, option.name), " ", h("small", {}, option.caption)));
}

const wanted = new URLSearchParams(location.search).get("seat");
sit(room.seats.find(({ name }) => name === wanted) ?? room.seats[0]);
byID("seats").append(...room.seats.map(drawSeat));
offerLanguages((chosen) => act("language", { locale: chosen }));
ignoreSecondClicks();
setInterval(refreshTimes, 1000);
