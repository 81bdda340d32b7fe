// Everything that the page asks of chasebot.

/** The channel, the bot, the seats, the roles, the registered commands and the languages. */
export const room = await (await fetch("/room")).json();

export const UNREACHABLE = "chasebot could not be reached.";

/**
 * Sends a command, completion, click, submission or language from a seat. It never throws:
 * the outcome has a problem, a form to fill in, choices, or nothing at all.
 */
export async function send(seat, action, body) {
  try {
    const response = await fetch(`/seats/${seat.id}/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    return response.ok ? await response.json() : { problem: await response.text() };
  } catch {
    return { problem: UNREACHABLE };
  }
}

/** Reports a seat's locale and messages, now and at each change. Returns a function that stops it. */
export function watch(seat, { onView, onLost }) {
  const languages = new URLSearchParams(navigator.languages.map((tag) => ["language", tag]));
  const feed = new EventSource(`/seats/${seat.id}/messages?${languages}`);
  feed.onmessage = (event) => onView(JSON.parse(event.data));
  feed.onerror = onLost; // The browser reconnects by itself.
  return () => feed.close();
}
