#!/bin/sh
# Double-click this to start slovo. The work is done in scripts/launch.py.
cd "$(dirname "$0")" || exit 2

# A file manager gives no terminal, and slovo needs one to say what it does and to be stopped.
if [ ! -t 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal "$PWD/start-linux.sh" "$@"
    done
fi

fail() {
    if [ -t 0 ]; then
        printf '\nOkno zavřete klávesou Enter. / Press Enter to close. '
        read -r _
    fi
    exit 2
}

# The newest Python comes late, since libraries take a while to have wheels for it.
# Plain python3 comes last: on macOS it is an old one that offers to install Xcode's tools.
for python in python3.14 python3.13 python3.12 python3.11 python3.15 python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" -m scripts.launch "$@" || fail
        exit 0
    fi
done

echo "Program slovo potřebuje Python 3.11 nebo novější a ten v tomto počítači chybí."
if [ "$(uname)" = Darwin ]; then
    echo "1. Stáhněte si ho ze stránky https://www.python.org/downloads/ a nainstalujte."
else
    echo "1. Nainstalujte ho ve správci balíčků. V Debianu a Ubuntu: sudo apt install python3-venv"
fi
echo "2. Potom tento soubor spusťte znovu."
echo
echo "slovo needs Python 3.11 or newer. Install it, then open this file again."
fail
