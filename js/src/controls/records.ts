/** Games as records: copying this one, opening a pasted one, and the list of those played before. */
import { button, changeDetector, make, setText } from "../dom";
import type { KernelLink } from "../sync/kernel";
import type { View } from "../view";
import type { Panel } from "./drawer";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function copyGame(view: View, link: KernelLink, output: HTMLElement): void {
  link.onRecord = async (record) => {
    const text = make("textarea", "", { readonly: true, rows: 5, "aria-label": "The game's record" }, record);
    const outcome = make("small");
    output.replaceChildren(outcome, text);
    try {
      await navigator.clipboard.writeText(record);
      setText(outcome, "Copied.");
    } catch {
      // Browsers refuse outside https and localhost, and in some frames.
      text.select();
      setText(outcome, document.execCommand("copy") ? "Copied." : "Copy the record from here.");
    }
    view.announce(outcome.textContent ?? "");
    view.drawer.reveal(output);
  };
  view.session.act({ type: "copy" });
}

export function askForRecord(view: View, output: HTMLElement, open: (text: string) => void): void {
  const text = make("textarea", "", { rows: 5, "aria-label": "A record to open", placeholder: "Paste a record here" });
  output.replaceChildren(
    text,
    button("action", "Open", () => open(text.value)),
  );
  text.focus({ preventScroll: true });
  view.drawer.reveal(output);
}

export function previousGames({ session }: View, open: (name: string) => void): Required<Panel> {
  const element = make("div", "previous", { role: "group", "aria-label": "Previous games" });
  const [gameChanged, listChanged] = [changeDetector(), changeDetector()];
  return {
    element,
    update() {
      if (gameChanged(session.get("_plan").serial)) session.send({ type: "list_previous" });
      const games = session.get("_previous") ?? [];
      if (!listChanged(games)) return;
      const rows = games.map(({ name, title, progress, time }) => {
        const facts = [progress, WHEN.format(time)].map((fact) => make("small", "", {}, fact));
        return button("move", make("span", "words", {}, make("span", "text", {}, title), ...facts), () => open(name));
      });
      element.replaceChildren(make("div", "subheading", {}, "Previous games"), ...rows);
      element.hidden = !games.length;
    },
  };
}
