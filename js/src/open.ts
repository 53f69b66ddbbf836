/** A view with all that is drawn on its table. Input and controls are added by each entry. */
import type { Session } from "./sync/session";
import { addMarks } from "./table/marks";
import { addStockOrder } from "./table/order";
import { addSpreading } from "./table/spread";
import { View } from "./view";

export function openView(parent: HTMLElement, session: Session): View {
  const view = new View(parent, session);
  addMarks(view);
  addStockOrder(view);
  addSpreading(view);
  return view;
}
