/** A button's `aria-keyshortcuts` are its keys, so tooltips, the list of keys and the keys themselves can't differ. */

export function isTyping({ target }: KeyboardEvent): boolean {
  return (target as Element).matches("input[type=text], select, textarea");
}

/** Press the button that has this key, and tell whether there is one. */
export function pressShortcut(root: HTMLElement, event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  if (altKey || isTyping(event)) return false;
  const name = (ctrlKey || metaKey ? `control+${shiftKey ? "shift+" : ""}` : "") + key.toLowerCase();
  const found = [...root.querySelectorAll<HTMLElement>("[aria-keyshortcuts]:not([hidden], [hidden] *)")].find(
    (button) => button.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ").includes(name),
  );
  found?.click();
  return Boolean(found);
}
