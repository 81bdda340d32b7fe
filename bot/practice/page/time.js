// Shows times in the seat's language and the reader's time zone.

import { h } from "./dom.js";
import { locale } from "./language.js";

const DISCORD_EPOCH = 1420070400000;

// The styles of <t:unix:style>, other than R for relative.
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const UNITS = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export const timeOfID = (id) => new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH);

export function drawTime(date, style) {
  const time = h("time", { datetime: date.toISOString(), "data-style": style });
  write(time);
  return time;
}

/** Keeps every "in 5 minutes" on the page true. */
export const refreshTimes = () => document.querySelectorAll('time[data-style="R"]').forEach(write);

/** Puts every time on the page into the seat's present language. */
export const rewriteTimes = () => document.querySelectorAll("time").forEach(write);

function write(time) {
  const date = new Date(time.dateTime);
  const { style } = time.dataset;
  const text = style === "R" ? relative(date) : date.toLocaleString(locale, STYLES[style]);
  if (time.textContent !== text) time.textContent = text;
  time.title = date.toLocaleString(locale, STYLES.F);
}

function relative(date) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}
