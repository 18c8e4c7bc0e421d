type Attributes = Record<string, string | boolean | undefined>;

/** The element with this id, which the page is known to have. */
export function byId<T extends Element>(id: string, type: new () => T): T;
export function byId(id: string): HTMLElement;
export function byId(id: string, type: new () => Element = Element): Element {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/** A new element. Strings among its children stay text. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** Sets those that differ. `true` gives an empty attribute; `false` and `undefined` remove it. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : value;
    if (text === undefined || text === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/** Leaves equal children alone, so that they keep the focus and are not read out again. */
export function setChildren(id: string, children: (Node | string)[]): void {
  const wanted = create("div", {}, ...children);
  if (byId(id).innerHTML !== wanted.innerHTML) byId(id).replaceChildren(...wanted.childNodes);
}

/** Sets the text of an element that a small screen may have scrolled out of sight. */
export function showText(id: string, text: string): void {
  setText(id, text);
  if (text) byId(id).scrollIntoView({ block: "nearest" });
}

/** A button that is off keeps its focus, which `disabled` would drop. */
export function setEnabled(enabled: Record<string, unknown>): void {
  for (const [id, on] of Object.entries(enabled)) {
    setAttributes(byId(id), { "aria-disabled": !on && "true" });
  }
}

/** Shows or hides each element, by its id. */
export function setShown(shown: Record<string, unknown>): void {
  for (const [id, visible] of Object.entries(shown)) setAttributes(byId(id), { hidden: !visible });
}

export function onClick(id: string, action: () => void): void {
  const button = byId(id);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/** For buttons that come and go inside an element: `action` gets its value, and the count of clicks. */
export function onClickWithin(id: string, action: (value: string, clicks: number) => void): void {
  byId(id).addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) action(button.value, detail);
  });
}

/** A sandboxed frame may not submit a form, even one that only closes its dialog. */
export function setUpClosing(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>("dialog [type=submit]")) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      button.closest("dialog")?.close(button.value);
    });
  }
}

export const iconButton = (icon: string, label: string) => {
  const button = create("button", { type: "button", "aria-label": label, title: label });
  button.className = "icon-button";
  button.innerHTML = `<svg aria-hidden="true"><use href="#i-${icon}"/></svg>`;
  return button;
};

export const discIcon = (color: string, label: string) =>
  create("span", { class: "disc-icon", "data-color": color, role: "img", "aria-label": label });

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** With a true minus sign, which is as wide as a plus. */
export const signed = (score: string) => score.replace("-", "−");

/** Settles once the whole file has been read, the engine at its end included. */
export const documentParsed = new Promise<void>((resolve) => {
  document.addEventListener("DOMContentLoaded", () => resolve());
});
