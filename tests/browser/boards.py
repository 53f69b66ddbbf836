"""Playing a board in a page as a person does, through the documented DOM hooks."""

from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "js" / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

DEAL_1 = 'board = sw.Solitaire("shamrocks", deal=1)\nboard'

# A little longer than the board waits for the second half of a double-click.
DOUBLE_CLICK_MS = 500

expect.set_options(timeout=30_000)


class BoardOnPage:
    def __init__(self, page, root):
        self.page, self.root = page, root
        expect(root.locator("[data-pile]").first).to_be_visible(timeout=120_000)
        self.status = root.locator(".sw-status")
        self.felt = root.locator(".sw-felt")
        self.felt.scroll_into_view_if_needed()
        self.wait_until_still()

    def wait_until_still(self):
        """Wait until Python has confirmed every card, and nothing has moved for two frames."""
        expect(self.root.locator(".sw-pending")).to_have_count(0)
        self.felt.evaluate(
            """async felt => {
                const place = () => JSON.stringify(felt.querySelector('.sw-table').getBoundingClientRect());
                const flying = () => felt.querySelector('.sw-table').getAnimations({subtree: true}).length;
                for (let before, calm = 0; calm < 2; ) {
                    before = place();
                    await new Promise(requestAnimationFrame);
                    calm = before === place() && !flying() ? calm + 1 : 0;
                }
            }"""
        )

    def pile(self, name):
        return self.root.locator(f'[data-pile="{name}"]')

    def card(self, card, pile=None):
        return self.root.locator(f'[data-card="{card}"]' + (f'[data-in="{pile}"]' if pile else "")).last

    def cards_in(self, pile):
        return self.root.locator(f'[data-in="{pile}"]').evaluate_all("cards => cards.map(card => card.dataset.card)")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def point(self, place):
        """A point on the exposed corner of a card such as "7D", or in the middle of a pile's place."""
        if isinstance(place, str) and place[0] in "tfs":
            box = self.pile("f1" if place == "f" else place).bounding_box()
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        box = (self.card(place) if isinstance(place, str) else place).bounding_box()
        return box["x"] + box["width"] * 0.16, box["y"] + box["height"] * 0.07

    def click(self, place):
        self.page.mouse.click(*self.point(place))

    def drag(self, place, target):
        end = self.point(target)
        self.page.mouse.move(*self.point(place))
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def play(self, move, by_dragging=True):
        """Make a `Move` with the mouse, and wait until it is confirmed."""
        tally = self.root.locator(".sw-tally")
        before = tally.inner_text()
        if move.card is None:
            self.click("stock")
            self.page.wait_for_timeout(DOUBLE_CLICK_MS)
        else:
            card = self.root.locator(f'[data-in="{move.source}"]').nth(-move.count)
            if by_dragging:
                self.drag(card, move.target)
            else:
                self.click(card)
                self.click(move.target)
        expect(tally).not_to_have_text(before)

    def expect_step(self, step):
        expect(self.root.get_by_label("Move number")).to_have_value(str(step))

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def card_width(self):
        return self.root.locator("[data-card]").first.bounding_box()["width"]

    def sticking_out(self):
        """The visible controls, piles and texts that reach beyond the board's sides, or beyond its cell's."""
        return self.root.evaluate(
            """root => {
                const cell = root.closest('.jp-OutputArea-output') ?? root;
                const frames = [root, cell].map(it => it.getBoundingClientRect());
                const things = 'button, input, select, textarea, [data-pile], [data-card], .sw-status *, .sw-drawer *';
                return [root, ...root.querySelectorAll(things)].filter(it => {
                    const {left, right, width} = it.getBoundingClientRect();
                    return width && frames.some(frame => left < frame.left - 0.5 || right > frame.right + 0.5);
                }).map(it => it.outerHTML.slice(0, 150));
            }"""
        )

    def violations(self):
        """What axe-core finds against WCAG 2.2 AA."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        # JupyterLab's body has no height, so axe-core would take everything for hidden and skip the contrast.
        self.page.evaluate("document.body.style.height = '100vh'")
        result = self.root.evaluate("(root, runOnly) => axe.run(root, {runOnly})", WCAG_22_AA)
        assert "color-contrast" in [rule["id"] for rule in result["passes"]]
        return [
            (rule["id"], node["html"], node["failureSummary"])
            for rule in result["violations"]
            for node in rule["nodes"]
        ]


def show_record(notebook, record, **settings):
    """Show a board, called `board` in the kernel, with the game of a record."""
    return notebook.show(f"board = sw.Solitaire(sw.Game.from_text({record!r}), **{settings!r})\nboard")
