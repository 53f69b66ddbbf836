/** The board of `learn`. */
import "../styles/table.css";
import "../styles/controls.css";
import "../styles/drawer.css";
import "../learn/learn.css";
import { addMessages } from "../controls/messages";
import { addToolbar, helpTools, historyTools, settingsTool } from "../controls/toolbar";
import { addInput } from "../input/keyboard";
import { courseTools } from "../learn/course";
import { addLesson } from "../learn/lesson";
import { addPicking } from "../learn/picking";
import { widget } from "../sync/kernel";
import { View } from "../view";

export default widget(
  (element, session) => {
    const view = new View(element, session);
    addPicking(view, addInput(view));
    const undo = historyTools(view).slice(1, 2);
    addToolbar(view, courseTools(view), [...undo, ...helpTools(view), settingsTool(view, false)]);
    addLesson(view);
    addMessages(view, false);
    return () => view.remove();
  },
  ["_course", "_lesson"],
);
