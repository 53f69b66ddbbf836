/** The button that enters and leaves the full screen. */
import type { View } from "../view";
import { iconButton, relabel } from "./icons";

export function fullScreenTool(view: View): HTMLElement {
  const { fullScreen } = view;
  const toggle = () => (fullScreen.isOn ? fullScreen.leave() : fullScreen.enter());
  const tool = iconButton("enlarge", "Full screen", toggle, "", "E");
  view.onUpdate(() => {
    if (fullScreen.isOn) relabel(tool, "shrink", "Leave full screen");
    else relabel(tool, "enlarge", "Full screen");
  });
  return tool;
}
