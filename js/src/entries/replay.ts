/** The page that `to_html` writes. */
import "../styles/table.css";
import "../styles/controls.css";
import "../styles/drawer.css";
import "../styles/replay.css";
import { addMessages } from "../controls/messages";
import { addTimeline } from "../controls/timeline";
import { make } from "../dom";
import { RecordingLink } from "../sync/recording";
import { Session } from "../sync/session";
import { titleOf, View } from "../view";

const recording = JSON.parse(document.getElementById("game")?.textContent ?? "");
const session = new Session(new RecordingLink(recording));
const view = new View(document.getElementById("replay") as HTMLElement, session);
view.reservedHeight = -170;
view.stage.before(make("h1", "toolbar", {}, titleOf(session.get("_plan"))));
addMessages(view);
addTimeline(view);
if (view.isWide) view.drawer.open("Moves", false);

view.felt.onkeydown = ({ key }) => {
  const type = { ArrowLeft: "back", ArrowRight: "forward" }[key];
  if (type) session.act({ type });
};
