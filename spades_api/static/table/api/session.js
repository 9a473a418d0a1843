// Who is playing in this browser: the `{token, player}` that the auth routes answer with.

export const SESSION_KEY = "spades.session";

export const session = () => JSON.parse(localStorage.getItem(SESSION_KEY));

export function setSession(value) {
  localStorage.setItem(SESSION_KEY, JSON.stringify(value));
  dispatchEvent(new Event("session"));
}
