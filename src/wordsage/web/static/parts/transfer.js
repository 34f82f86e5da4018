// Text and files on their way in and out: the clipboard, the file picker and downloads.

import { h } from "../dom.js";
import { notify } from "./notice.js";

// As the game itself writes them in each theme.
const SQUARES = { dark: { "⬜": "⬛" }, contrast: { "🟩": "🟧", "🟨": "🟦" } };

export async function copy(text) {
  const theme = SQUARES[document.documentElement.dataset.theme] ?? {};
  const themed = [...text].map((character) => theme[character] ?? character).join("");
  try {
    await navigator.clipboard.writeText(themed);
  } catch {
    // The clipboard is closed to a page that comes from another machine without TLS.
    const holder = document.body.appendChild(h("textarea.unseen", { value: themed }));
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    if (!copied) return notify("This browser does not let the page copy.");
  }
  notify("Copied.");
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The picker is `data-open` meanwhile, since a reload would lose the pick. */
export function pickFile(accept, use) {
  const picker = document.getElementById("picker");
  const close = () => {
    delete picker.dataset.open;
    if (picker.files[0]) use(picker.files[0]);
  };
  Object.assign(picker, { accept, value: "", onchange: close, oncancel: close });
  picker.dataset.open = "";
  picker.click();
}
