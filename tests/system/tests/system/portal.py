"""Stands in for the desktop's portal, on the test's own bus.

Its double-click time is a minute. It starts in dark mode, and changes
a setting for each line of stdin: its name and a number.
Its file dialog picks a path that spells out what it was asked.
"""

import sys
from urllib.parse import quote

import dbus
import dbus.service
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

PORTAL = "org.freedesktop.portal"
APPEARANCE = "org.freedesktop.appearance"
settings = {"color-scheme": 1, "reduced-motion": 0}


class Request(dbus.service.Object):
    @dbus.service.signal(f"{PORTAL}.Request", "ua{sv}")
    def Response(self, code, results):
        pass


class Portal(dbus.service.Object):
    @dbus.service.method(f"{PORTAL}.Settings", "ss", "v")
    def Read(self, namespace, key):
        if key == "double-click":
            return dbus.Int32(60_000, variant_level=2)
        return dbus.UInt32(settings[key], variant_level=2)

    @dbus.service.signal(f"{PORTAL}.Settings", "ssv")
    def SettingChanged(self, namespace, key, value):
        settings[key] = value

    @dbus.service.method(f"{PORTAL}.FileChooser", "ssa{sv}", "o", sender_keyword="sender")
    def OpenFile(self, parent, title, options, sender):
        path = f"/org/freedesktop/portal/desktop/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        name, globs = options["filters"][0]
        uri = "file://" + quote(f"/{title}/{name}/" + " ".join(glob for _, glob in globs))
        GLib.idle_add(Request(bus, path).Response, 0, {"uris": [uri]})
        return path


def obey(*_):
    key, value = sys.stdin.readline().split()
    portal.SettingChanged(APPEARANCE, key, dbus.UInt32(value))
    return True


bus = dbus.SessionBus(mainloop=DBusGMainLoop())
portal = Portal(bus, "/org/freedesktop/portal/desktop")
bus.request_name(f"{PORTAL}.Desktop")
GLib.io_add_watch(sys.stdin, GLib.IO_IN, obey)
print("serving", flush=True)
GLib.MainLoop().run()
