"""A screen reader that prints, on the library that Orca uses. It knows only what the accessibility bus tells it."""

import pyatspi
from gi.repository import Gio, GLib


def say(*parts):
    print(" | ".join(part for part in parts if part).replace("\n", " / "), flush=True)


def on_focus(event):
    if event.detail1:
        node = event.source
        states = node.getState()
        is_on = states.contains(pyatspi.STATE_CHECKED) or states.contains(pyatspi.STATE_PRESSED)
        say("focus", node.name, node.getRoleName(), "on" if is_on else "", node.description)


def on_change(event):
    if event.source.getState().contains(pyatspi.STATE_FOCUSED):
        is_name = event.type.minor == "accessible-name"
        say("changed", event.source.name if is_name else "on" if event.detail1 else "off")


def on_announcement(event):
    say("said", event.any_data)


setting = GLib.Variant("(ssv)", ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True)))
session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", setting, None, 0, -1)

listen = pyatspi.Registry.registerEventListener
listen(on_focus, "object:state-changed:focused")
listen(on_change, "object:property-change:accessible-name", "object:state-changed:checked", "object:state-changed:pressed")
listen(on_announcement, "object:announcement")
say("listening")
pyatspi.Registry.start()
