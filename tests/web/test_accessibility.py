import pytest
from playwright.sync_api import expect

from tests.web.driving import OPEN, PHONE, violations

# Every pair of a text colour and a background that the style sheets use with the operator's colour.
WORST_CONTRAST = """async () => {
    const { palette } = await import("./static/colour.js");
    const probe = document.body.appendChild(document.createElement("p"));
    const luminance = (name) => {
        probe.style.color = `var(--${name})`;
        const shares = getComputedStyle(probe).color.match(/\\d+/g).map((value) => value / 255);
        const [r, g, b] = shares.map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const pairs = [["on-brand", "brand"], ["accent", "ground"], ["accent", "raised"], ["accent", "sunken"]];
    document.getElementById("page").hidden = true;
    let worst = Infinity;
    for (let n = 0; n < 4096; n++) {
        const colours = palette(`#${n.toString(16).padStart(3, "0")}`);
        for (const name in colours) document.documentElement.style.setProperty(name, colours[name]);
        for (const [a, b] of pairs.map((pair) => pair.map(luminance))) worst = Math.min(worst, Math.max(a / b, b / a));
    }
    return worst;
}"""


def tab_to(page, target, key="Tab"):
    expect(target).to_be_enabled()  # A reply's buttons wait out a double-click.
    for _ in range(20):  # Each reply has its links and buttons, and two for rating it.
        page.keyboard.press(key)
        if target.evaluate("(node) => node === document.activeElement"):
            expect(target).to_have_css("outline-style", "solid")
            return
    raise AssertionError(f"{key} never reaches {target}")


@pytest.mark.parametrize(
    ("scheme", "colour", "device"),
    [("light", "#ffd400", {}), ("dark", "#001a33", {}), ("light", "#777777", PHONE), ("dark", "#ff0000", PHONE)],
)
def test_axe_finds_nothing(visit, scheme, colour, device):
    chat = visit({"colour": colour}, color_scheme=scheme, **device)
    assert violations(chat.page) == []
    chat.say("how much is it")
    chat.say("how do I print")
    chat.button("Explain").last.click()
    chat.field.fill("a " * 1001)
    assert violations(chat.page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_three_digit_colour_keeps_aa_contrast(visit, scheme):
    assert 4.5 <= visit(color_scheme=scheme).page.evaluate(WORST_CONTRAST) < 5


def test_a_whole_chat_by_keyboard(chat):
    page = chat.page
    expect(chat.field).to_be_focused()
    tab_to(page, chat.button("Is <i>printing</i> possible?"), "Shift+Tab")
    page.keyboard.press("Enter")
    expect(chat.field).to_be_focused()
    tab_to(page, chat.button("See the opening hours"), "Shift+Tab")
    page.keyboard.press("Space")
    expect(chat.replies.last).to_have_text(OPEN)
    page.keyboard.type("thank")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("you\n")
    chat.shows("Is <i>printing</i> possible?", "See the opening hours", "thank you")
    tab_to(page, chat.button("End chat"), "Shift+Tab")
    page.keyboard.press("Enter")
    chat.shows()


def test_the_live_region_gains_each_new_message_once_and_not_again_on_reconnecting(visit):
    chat = visit({"inspector": False}, line=True)
    chat.say("hello")
    chat.log.evaluate("""(log) => {
        window.heard = [];
        const hear = (changes) => heard.push(...changes.flatMap((c) => [...c.addedNodes].map((n) => n.textContent)));
        new MutationObserver(hear).observe(log, { childList: true, subtree: true });
    }""")
    chat.line.cut()
    chat.line.mend()
    chat.say("when are you open")
    assert chat.page.evaluate("heard") == ["You:when are you open", f"Assistant:{OPEN}"]
