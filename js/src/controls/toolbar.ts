/** The row of tools above the felt. Each has its words, and those that find no room are listed in a menu. */
import "../styles/toolbar.css";
import { changeDetector, make, setAttributes, setClasses } from "../dom";
import type { View } from "../view";
import type { Panel } from "./drawer";
import { languageTool } from "./language";
import { fullScreenTool } from "./screen";

/** A copy of each stowed tool, which presses the tool itself. So a tool's keys work whether the menu is open or not. */
function menuPanel({ drawer }: View, toolbar: HTMLElement): Panel {
  const element = make("div", "menu");
  const changed = changeDetector();

  function entry(tool: HTMLElement): HTMLElement {
    const copy = tool.cloneNode(true) as HTMLElement;
    copy.className = "sw-tool sw-worded";
    setAttributes(copy, { "aria-keyshortcuts": null, "aria-expanded": null });
    copy.onclick = () => {
      if (tool.ariaDisabled) return;
      drawer.close();
      tool.click();
    };
    return copy;
  }

  return {
    element,
    update() {
      const tools = [...toolbar.querySelectorAll<HTMLElement>(".sw-stowed")];
      if (!tools.length) drawer.close();
      else if (changed(tools.map((tool) => tool.outerHTML))) element.replaceChildren(...tools.map(entry));
    },
  };
}

/** Stow tools from the end until the rest fit: the "spare" ones first, the "common" ones last, no "essential" one. */
function stow(toolbar: HTMLElement, menu: HTMLElement): void {
  const tools = [...toolbar.querySelectorAll(".sw-tools > button:not(.sw-essential)")].reverse();
  const worth = (tool: Element) => Number(tool.matches(".sw-common")) - Number(tool.matches(".sw-spare"));
  const overflows = () => toolbar.scrollWidth > toolbar.clientWidth;
  for (const tool of tools) setClasses(tool, { stowed: false });
  setClasses(toolbar, { measuring: true, cramped: false });
  menu.hidden = true;
  for (const tool of tools.sort((one, other) => worth(one) - worth(other))) {
    if (!overflows()) break;
    setClasses(tool, { stowed: !tool.matches("[hidden]") });
    menu.hidden = false;
  }
  setClasses(toolbar, { cramped: overflows(), measuring: false });
}

/** Put groups of tools above the felt. A board that is only for watching has none. */
export function addToolbar(view: View, ...groups: HTMLElement[][]): void {
  const { session, drawer } = view;
  const rows = groups.map((tools) => make("div", "tools", {}, ...tools));
  const toolbar = make("div", "toolbar", {}, ...rows);
  const makePanel = () => menuPanel(view, toolbar);
  const menu = drawer.opener({
    id: "menu",
    icon: "menu",
    title: view.say("controls.menu"),
    makePanel,
    classes: "essential",
  });
  rows.at(-1)?.append(languageTool(view), fullScreenTool(view), menu);
  view.stage.before(toolbar);
  const changed = changeDetector();
  view.onUpdate(() => {
    toolbar.hidden = !session.get("interactive");
    if (toolbar.hidden) return drawer.closeIfOpenedFrom(toolbar);
    const hidden = [...toolbar.querySelectorAll<HTMLElement>(".sw-tools > *")].map((it) => it !== menu && it.hidden);
    if (!changed(view.width, toolbar.textContent, hidden)) return;
    // Nothing overflows a hidden board, as during a change of theme. Forget this state, to measure once it is back.
    if (!toolbar.clientWidth) return void changed();
    stow(toolbar, menu);
    if (drawer.openId === "menu") session.changed();
  });
}
