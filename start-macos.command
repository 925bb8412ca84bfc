#!/bin/sh
# Double-click this to start slovo. Finder opens a file with this ending in Terminal.
PATH="$PATH:/usr/local/bin:/opt/homebrew/bin"
exec sh "$(dirname "$0")/start-linux.sh" "$@"
