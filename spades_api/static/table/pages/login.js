// Getting into an account: registering, logging in, and the pages that emails link to.

import { post } from "../api/client.js";
import { session, setSession } from "../api/session.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { field, form, link, note, page, panel, row, submit } from "../ui/widgets.js";

export const password = (label, name, autocomplete) => field(label, name, { type: "password", autocomplete });
const username = (label) => field(label, "username", { autocomplete: "username", autocapitalize: "none" });

const enter = (path, extra) => async (values) => {
  setSession(await post(path, { ...values, ...extra }));
  toast(`You are logged in as ${session().player.name}.`);
  location.replace("#/");
};

export const entrances = () =>
  h(
    "div.columns",
    panel(
      "Log in",
      form(
        "Log in",
        enter("auth/login/"),
        username("Username or email"),
        password("Password", "password", "current-password"),
        session() && note("Games that you played here as a guest do not follow you into another account."),
        row(submit("Log in")),
      ),
      h("a", { href: "#/forgot" }, "I forgot my password"),
    ),
    panel(
      "Register",
      form(
        "Register",
        enter("auth/register/"),
        username("Username"),
        password("Password", "password", "new-password"),
        field("Email, optional, for resetting the password", "email", { type: "email", required: false }),
        note("You keep your games and stats, on any device, and can play for a rating."),
        row(submit("Register")),
      ),
    ),
  );

const done = (title, words) =>
  page(title, h("p", { role: "status" }, words), row(link("Back to the start", "#/", "primary")));

export function forgotPage({ show }) {
  async function ask(values) {
    await post("auth/forgot-password/", values);
    show(done("Check your email", "If an account has that address, a link is on its way."));
  }
  show(
    page(
      "Forgot your password?",
      form("Ask for a link", ask, field("Email", "email", { type: "email" }), row(submit("Send a link"))),
    ),
  );
}

export function resetPage({ show }, code) {
  const fields = [password("New password", "password", "new-password"), row(submit("Set the password"))];
  show(page("Choose a password", form("Reset", enter("auth/reset-password/", { code }), fields)));
}

export async function verifyPage({ show }, code) {
  await post("auth/verify-email/", { code });
  show(done("Thank you", "Your email address is verified."));
}
