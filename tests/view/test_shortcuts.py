"""How a menu names a command's keys."""

from jeuvie.i18n import set_language
from jeuvie.view.widgets.shortcuts import accelerator


def test_a_french_menu_keeps_tks_own_names_on_macos_alone(monkeypatch):
    set_language("fr")
    keys = ["Ctrl+Shift+z Ctrl+y", "space", "Next", "Left", "F5", "Ctrl+plus", ""]
    monkeypatch.setattr("sys.platform", "darwin")
    on_macos = ["Command+Shift+Z", "Space", "PageDown", "Left", "F5", "Command++", ""]
    assert list(map(accelerator, keys)) == on_macos
    monkeypatch.setattr("sys.platform", "linux")
    assert [accelerator("Shift+z"), accelerator("space")] == ["Maj+Z", "Espace"]
