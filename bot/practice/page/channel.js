// Keeps the messages on screen in step with the feed, without losing the
// reader's place: their scroll position, keyboard focus or screen reader.

import { byID, h } from "./dom.js";
import { drawMessage } from "./message.js";

const NEAR_FOOT = 48; // pixels
const ANNOUNCEMENTS_KEPT = 5;

export class Channel {
  #scroller = byID("channel");
  #list = byID("messages");
  #operate;
  #seat;
  #shown = new Map(); // by message ID: its JSON as drawn, and its article
  #dismissed = new Set();
  #loaded = false;
  #following = true; // whether to stay at the foot as the list grows

  /** operate is called with a message, its control and, for a menu, the chosen values. */
  constructor(operate) {
    this.#operate = operate;
    let lastTop = 0;
    this.#scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
      // Only moving up lets go. A gap can also open because a picture has loaded.
      if (scrollHeight - scrollTop - clientHeight < NEAR_FOOT) this.#following = true;
      else if (scrollTop < lastTop) this.#following = false;
      lastTop = scrollTop;
    });
    const resized = new ResizeObserver(() => this.#follow());
    resized.observe(this.#list);
    resized.observe(this.#scroller);
  }

  /** Empties the channel at once, so that nothing private lingers for the next seat. */
  reset(seat) {
    this.#seat = seat;
    this.#shown.clear();
    this.#loaded = false;
    this.#following = true;
    this.#list.replaceChildren();
    this.#list.ariaBusy = "true";
    byID("announcer").replaceChildren();
  }

  show(messages) {
    const visible = new Map(messages.filter(({ id }) => !this.#dismissed.has(id)).map((message) => [message.id, message]));
    for (const id of this.#shown.keys()) {
      if (!visible.has(id)) this.#remove(id);
    }
    for (const message of visible.values()) {
      const json = JSON.stringify(message);
      const old = this.#shown.get(message.id);
      if (old?.json === json) continue;
      const article = this.#draw(message);
      this.#shown.set(message.id, { json, article });
      if (old) this.#replace(old.article, article);
      else this.#add(message, article);
    }
    this.#loaded = true;
    this.#list.ariaBusy = "false";
    this.#follow();
  }

  #draw(message) {
    return drawMessage(message, {
      seat: this.#seat,
      operate: (control, values) => this.#operate(message, control, values),
      dismiss: () => {
        this.#dismissed.add(message.id);
        this.#remove(message.id);
      },
    });
  }

  #add(message, article) {
    this.#list.append(article);
    if (!this.#loaded) return;
    announce(article);
    if (message.origin?.member_id !== this.#seat.id) return;
    // This answers the reader, so bring it into view, and put its controls next in the tab order.
    this.#following = true;
    if (this.#scroller.contains(document.activeElement)) article.focus({ preventScroll: true });
  }

  #replace(old, article) {
    const focused = old.contains(document.activeElement) && document.activeElement;
    old.replaceWith(article);
    if (focused) {
      // If that control has gone, focus the message: Enter must not land on some other button.
      const same = [...article.querySelectorAll("[data-control]")].find((one) => one.dataset.control === focused.dataset.control);
      (same ?? article).focus({ preventScroll: true });
    }
    if (bodyOf(old).textContent !== bodyOf(article).textContent) announce(article, "Updated: ");
  }

  #remove(id) {
    const { article } = this.#shown.get(id);
    if (article.contains(document.activeElement)) (article.previousElementSibling ?? this.#scroller).focus({ preventScroll: true });
    article.remove();
    this.#shown.delete(id);
  }

  #follow() {
    if (this.#following) this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }
}

const bodyOf = (article) => article.querySelector(".body");

// The list is not itself a live region, as every edit would be read out whole.
// A message's plain content stands for it, where it has any.
function announce(article, prefix = "") {
  const announcer = byID("announcer");
  announcer.append(h("p", {}, prefix, (article.querySelector(".content") ?? bodyOf(article)).innerText));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild.remove();
}
