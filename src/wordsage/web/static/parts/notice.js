// A passing message. It has a strip of its own at the foot of the window, until the next tap or key.

import { button, fill, h } from "../dom.js";

const element = document.getElementById("notice");

/** With an `action`, it has a button of that `label`. */
export function notify(message, label, action) {
  fill(element, h("p", h("span", message), action && button("button", label, action)));
}

export const dismiss = () => fill(element);
