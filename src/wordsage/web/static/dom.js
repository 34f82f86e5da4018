// Building elements. Strings only ever become text nodes, so users' text stays text.

/** `h("p.note", {title: "x"}, "text", child)`. The attributes are optional. */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (content[0]?.constructor === Object) set(element, content.shift());
  element.append(...nodes(content));
  return element;
}

/** Sets attributes, `on…` handlers and `--custom` properties. False and null remove. */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === false || value == null) element.removeAttribute(name);
    else if (value === true) element.toggleAttribute(name, true);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
  return element;
}

/** Replaces the content. The focus moves to the new element with the same `data-key`. */
export function fill(element, ...content) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...nodes(content));
  if (!focused || focused.isConnected) return;
  const keyed = [...element.querySelectorAll("[data-key]")];
  const heir = keyed.find((other) => other.dataset.key === focused.dataset.key);
  (heir ?? set(element, { tabindex: -1 })).focus({ preventScroll: true });
}

export const button = (style, label, onclick, attributes = {}) =>
  h(`button.${style}`, { type: "button", onclick, ...attributes }, label);

/** Tells a screen reader what has just changed. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

const nodes = (content) => content.flat(Infinity).filter((node) => node || node === 0);
