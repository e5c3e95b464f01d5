#!/usr/bin/env bash
# Runs a Windows program for CTest. Wine's server outlives it and would keep CTest's pipe open, so the output goes
# through a file.
output=$(mktemp)
trap 'cat "$output"; rm "$output"' EXIT
wine "$@" >"$output" 2>&1 </dev/null
