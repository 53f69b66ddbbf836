/** The rule sheet, with the rule behind the latest refusal marked. */
import { changeDetector, make, setAttributes } from "../dom";
import type { View } from "../view";
import type { Panel } from "./drawer";

export function rulesPanel({ session, drawer }: View): Panel {
  const element = make("ol", "rules");
  const changed = changeDetector();
  return {
    element,
    update() {
      const [{ rules }, broken] = [session.get("_plan"), session.get("_notice")?.rule];
      if (!changed(rules, broken)) return;
      const items = rules.map(([, text]) => make("li", "", {}, text));
      element.replaceChildren(...items);
      const item = items[rules.findIndex(([id]) => id === broken)];
      if (!item) return;
      setAttributes(item, { "aria-current": true });
      drawer.reveal(item);
    },
  };
}
