/** The controls that panels are made of. */
import { make } from "../dom";
import type { Settings } from "../protocol";
import type { View } from "../view";
import type { Panel } from "./drawer";

export function menu(choices: [value: string, label: string][], value = ""): HTMLSelectElement {
  const options = choices.map(([choice, label]) =>
    make("option", "", { value: choice, selected: choice === value }, label),
  );
  return make("select", "", {}, ...options);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return make("label", "field", {}, make("span", "", {}, label), control);
}

/** A setting as the person last asked for it, so that its control doesn't jump back while Python is busy. */
export function wanted({ session }: View, name: keyof Settings): unknown {
  const asked = session.link.pending.findLast((action) => action.type === "set" && action.name === name);
  if (asked?.type === "set") return asked.value;
  return name === "clock" ? session.get("_clock")?.isShown : session.get(name);
}

export function switchFor(view: View, name: keyof Settings, label: string, note = ""): Required<Panel> {
  const box = make("input", "", { type: "checkbox" });
  box.onchange = () => view.session.act({ type: "set", name, value: box.checked });
  const element = make("label", "switch", {}, box, make("span", "", {}, label, note && make("small", "", {}, note)));
  return {
    element,
    update() {
      box.checked = Boolean(wanted(view, name));
    },
  };
}

export function menuFor(
  view: View,
  name: keyof Settings,
  label: string,
  choices: [value: string, label: string][],
  note = "",
): Required<Panel> {
  const choice = menu(choices);
  choice.onchange = () => view.session.act({ type: "set", name, value: choice.value });
  return {
    element: make("div", "field", {}, field(label, choice), note && make("small", "", {}, note)),
    update() {
      choice.value = String(wanted(view, name));
    },
  };
}
