#!/usr/bin/env bash
# Stands in a test for a program of Linux, and runs its namesake for Windows. tools/test-windows links to it from bin/.
here=$(dirname "$0")/..
export WINEPREFIX=$here/wine WINEDEBUG=-all LC_CTYPE=C.UTF-8
export XDG_CONFIG_HOME=Z:${XDG_CONFIG_HOME:-$HOME/.config}
export XDG_DATA_HOME=Z:${XDG_DATA_HOME:-$HOME/.local/share}
export XDG_STATE_HOME=Z:${XDG_STATE_HOME:-$HOME/.local/state}
[[ $0 == */pegtool ]] && program=pegtool.exe || program=pegboard.com
exec wine "$here/Το παιχνίδι/pegboard/$program" "$@"
