#include "sfml/appearance.hpp"

#include <dbus/dbus.h>

#include <cstdlib>
#include <memory>
#include <optional>

namespace pegboard::frontend {
namespace {

/// A number, or a truth value as 0 or 1.
std::optional<unsigned> read_setting(DBusConnection* bus, const char* section, const char* key) {
    constexpr int patience_ms = 250;
    using Message = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;
    const Message call(dbus_message_new_method_call("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                                    "org.freedesktop.portal.Settings", "Read"),
                       dbus_message_unref);
    dbus_message_append_args(call.get(), DBUS_TYPE_STRING, &section, DBUS_TYPE_STRING, &key, DBUS_TYPE_INVALID);
    const Message reply(dbus_connection_send_with_reply_and_block(bus, call.get(), patience_ms, nullptr),
                        dbus_message_unref);
    DBusMessageIter value;
    if (!reply || dbus_message_iter_init(reply.get(), &value) == 0) return std::nullopt;
    while (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_VARIANT) {
        DBusMessageIter outer = value;
        dbus_message_iter_recurse(&outer, &value);
    }
    const int type = dbus_message_iter_get_arg_type(&value);
    if (type != DBUS_TYPE_UINT32 && type != DBUS_TYPE_BOOLEAN) return std::nullopt;
    dbus_uint32_t number = 0;
    dbus_message_iter_get_basic(&value, &number);
    return number;
}

}  // namespace

Appearance desktop_appearance() {
    const char* const address = std::getenv("DBUS_SESSION_BUS_ADDRESS");  // without one, libdbus would start a bus
    const auto close = [](DBusConnection* bus) {
        dbus_connection_close(bus);
        dbus_connection_unref(bus);
    };
    const std::unique_ptr<DBusConnection, decltype(close)> bus(
        address == nullptr ? nullptr : dbus_connection_open_private(address, nullptr));
    if (!bus || dbus_bus_register(bus.get(), nullptr) == 0) return {};
    constexpr auto appearance = "org.freedesktop.appearance";
    constexpr unsigned dark = 1;
    const auto scheme = read_setting(bus.get(), appearance, "color-scheme");
    if (!scheme) return {};
    return {read_setting(bus.get(), appearance, "contrast") == 1U ? "contrast"
            : scheme == dark                                      ? ""
                                                                  : "light",
            read_setting(bus.get(), appearance, "reduced-motion") == 1U ||
                read_setting(bus.get(), "org.gnome.desktop.interface", "enable-animations") == 0U};
}

}  // namespace pegboard::frontend
