// Your own account.

import { call, get, post } from "../api/client.js";
import { session, setSession } from "../api/session.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { preferences } from "../ui/preferences.js";
import { button, dialog, download, field, form, note, page, panel, row, submit } from "../ui/widgets.js";
import { entrances, password } from "./login.js";

const currentPassword = () => password("Current password", "password", "current-password");

function forget() {
  setSession(null);
  location.hash = "#/";
}

const deleteDialog = (me) =>
  dialog(
    "Delete your account?",
    h("p", "This cannot be undone. Other people keep their games, with your seat made anonymous."),
    form(
      "Delete",
      (values) => post("me/delete/", values).then(forget),
      !me.is_guest && currentPassword(),
      row(submit("Delete for good", "danger")),
    ),
  );

export async function accountPage({ show }) {
  /** An action that sends a form, says so, and draws the page afresh. */
  const saving = (method, path, words) => async (values, node) => {
    await call(method, path, values);
    await load();
    node?.reset();
    toast(words);
  };

  const credentials = ({ email, email_verified }) =>
    h(
      "div.columns",
      panel(
        "Email",
        form(
          "Change email",
          saving("POST", "me/email/", "Your address is saved."),
          field(email && !email_verified ? "Address, not yet verified" : "Address", "email", {
            type: "email",
            value: email,
            required: false,
          }),
          currentPassword(),
          row(
            submit("Save", "plain"),
            email &&
              !email_verified &&
              button("Send the link again", saving("POST", "me/email/resend/", "It is on its way.")),
          ),
        ),
      ),
      panel(
        "Password",
        form(
          "Change password",
          saving("POST", "me/password/", "Your password is changed, and your other devices are logged out."),
          currentPassword(),
          password("New password", "new_password", "new-password"),
          row(submit("Change", "plain")),
        ),
      ),
    );

  const avoided = (people, route, label) =>
    people.map(({ id, name }) =>
      h(
        "div.heading",
        { key: route + id },
        h("bdi", name),
        button(label, () => call("DELETE", `me/${route}/${id}/`).then(load)),
      ),
    );

  async function load() {
    if (!session()) return show(page("Account", entrances(), panel("This browser", preferences())));
    const [me, { muted, blocked }] = await Promise.all([get("me/"), get("me/avoided/")]);
    setSession({ ...session(), player: me });
    show(
      page(
        "Account",
        note(
          me.is_guest
            ? "You are playing as a guest, known only to this browser."
            : `You are logged in as ${me.username}.`,
        ),
        me.is_guest && entrances(),
        panel(
          "At the table",
          form(
            "Change name",
            saving("PATCH", "me/", "Your name is saved."),
            row(field("Your name", "name", { value: me.name }), submit("Save", "plain")),
          ),
          preferences(),
        ),
        !me.is_guest && credentials(me),
        muted.length + blocked.length > 0 &&
          panel(
            "Muted and blocked",
            avoided(muted, "mutes", "Unmute"),
            avoided(blocked, "blocks", "Unblock"),
          ),
        row(
          !me.is_guest && [
            button("Log out", () => post("auth/logout/").then(forget)),
            button("Log out everywhere", () => post("auth/logout-everywhere/").then(forget)),
          ],
          download("Download my data", "spades-account.json", () => get("me/export/")),
          button("Delete my account", () => deleteDialog(me), { kind: "danger" }),
        ),
      ),
    );
  }
  await load();
}
