// Shows times in the reader's own language and time zone.

import { h } from "./dom.js";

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

const relativeFormat = new Intl.RelativeTimeFormat();

export const timeOfID = (id) => new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH);

export function drawTime(date, style) {
  const attributes = { datetime: date.toISOString(), title: date.toLocaleString(undefined, STYLES.F), "data-relative": style === "R" };
  return h("time", attributes, style === "R" ? relative(date) : date.toLocaleString(undefined, STYLES[style]));
}

/** Keeps every "in 5 minutes" on the page true. */
export function refreshTimes() {
  for (const time of document.querySelectorAll("time[data-relative]")) {
    const text = relative(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}

function relative(date) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return relativeFormat.format(Math.round(seconds / length), unit);
}
