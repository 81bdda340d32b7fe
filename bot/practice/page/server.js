// Everything that the page asks of chasebot.

/** The channel, the bot, the seats, the roles and the registered commands. */
export const room = await (await fetch("/room")).json();

export const UNREACHABLE = "chasebot could not be reached.";

/**
 * Sends a command, completion, click or submission from a seat. It never throws:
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

/** Reports all that a seat can see, now and at each change. Returns a function that stops it. */
export function watch(seat, { onMessages, onLost }) {
  const feed = new EventSource(`/seats/${seat.id}/messages`);
  feed.onmessage = (event) => onMessages(JSON.parse(event.data));
  feed.onerror = onLost; // The browser reconnects by itself.
  return () => feed.close();
}
