"""A desktop's settings portal, for the tests. Each argument is KEY=NUMBER."""
import sys

from gi.repository import Gio, GLib

INTERFACE = """<node><interface name="org.freedesktop.portal.Settings"><method name="Read">
<arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="v" direction="out"/>
</method></interface></node>"""
SETTINGS = dict(argument.split("=") for argument in sys.argv[1:])


def read(_bus, _sender, _path, _interface, _method, parameters, call):
    value = GLib.Variant("u", int(SETTINGS[parameters[1]]))
    call.return_value(GLib.Variant("(v)", (GLib.Variant("v", value),)))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/freedesktop/portal/desktop", Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], read)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
