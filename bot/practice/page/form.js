// Shows the forms that the bot opens.

import { byID, h } from "./dom.js";

const PARAGRAPH = 2;

/** Opens a form. submit sends its values and returns the outcome; a problem leaves the text in place. */
export function openForm(form, submit) {
  const dialog = byID("form");
  const inputs = form.components.flatMap((row) => row.components);
  const fields = inputs.map(drawField);
  const problem = h("p", { class: "problem", role: "alert" });

  async function onsubmit(event) {
    event.preventDefault();
    const values = Object.fromEntries(fields.map((field) => [field.name, field.value]));
    // Closing first hands focus back to the channel before the answer arrives.
    dialog.close();
    const outcome = await submit({ form: form.id, values });
    if (outcome.problem) {
      problem.textContent = outcome.problem;
      dialog.showModal();
    }
  }

  dialog.replaceChildren(h("form", { onsubmit, autocomplete: "off" },
    h("h2", { id: "form-title" }, form.title),
    inputs.map((input, i) => h("label", {}, h("span", {}, input.label, input.required === false && h("small", {}, " optional")), fields[i])),
    problem,
    h("div", { class: "actions" },
      h("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      h("button", { class: "primary" }, "Submit"))));
  dialog.showModal();
}

// Lengths are left to the server: Discord counts code points, and maxlength does not.
function drawField(input) {
  const attributes = { name: input.custom_id, placeholder: input.placeholder, required: input.required ?? true };
  const field = input.style === PARAGRAPH ? h("textarea", { ...attributes, rows: 5 }) : h("input", attributes);
  field.value = input.value ?? "";
  return field;
}
