// Decides how far the channel is scrolled. It follows the foot as the list grows,
// but never so far that the start of the latest news goes off the top.

const NEAR_FOOT = 48; // pixels

export class Scroll {
  #box;
  #following = true;
  #news = null; // the ID of an element whose top must stay in view
  #lastTop = 0;

  constructor(box, list) {
    this.#box = box;
    box.addEventListener("scroll", () => this.#moved());
    const resized = new ResizeObserver(() => this.settle());
    resized.observe(list);
    resized.observe(box);
  }

  /** Goes back to following, wherever the reader had scrolled to. */
  follow() {
    this.#following = true;
  }

  keepInView(article) {
    this.#news = article.id;
  }

  /** Takes the news as read, and leaves the channel where it is. */
  release() {
    if (this.#news && this.#following) this.#following = this.#nearFoot();
    this.#news = null;
  }

  settle() {
    if (!this.#following) return;
    const box = this.#box;
    const news = this.#news && document.getElementById(this.#news);
    box.scrollTop = news ? box.scrollTop + news.getBoundingClientRect().top - box.getBoundingClientRect().top : box.scrollHeight;
    this.#lastTop = box.scrollTop;
  }

  #moved() {
    const top = this.#box.scrollTop;
    if (top === this.#lastTop) return; // That was settle.
    // At the bare foot, only moving up lets go. A gap can also open because a picture has loaded.
    if (this.#nearFoot()) this.#following = true;
    else if (this.#news || top < this.#lastTop) this.#following = false;
    this.#news = null;
    this.#lastTop = top;
  }

  #nearFoot() {
    const { scrollTop, scrollHeight, clientHeight } = this.#box;
    return scrollHeight - scrollTop - clientHeight < NEAR_FOOT;
  }
}
